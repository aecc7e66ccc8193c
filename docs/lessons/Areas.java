public class Areas {
    static int served;

    public static void main(String[] args) {
        Mug mug = new Mug("tea");
        new Mug("spilt");
        serve(mug, 2);
    }

    static void serve(Mug mug, int sugars) {
        int[] spoons = {sugars};
        synchronized (mug) {
            served++;
        }
        System.out.println(mug.drink + " with " + spoons[0]);
    }
}

class Mug {
    String drink;

    Mug(String drink) { this.drink = drink; }
}
