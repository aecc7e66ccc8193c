public class Life {
    static Object garbage;

    public static void main(String[] args) {
        Order kept = new Order();
        System.gc(); // Moves all that exists to the old space, so the story starts clean.
        kept = new Order();
        byte[] large = new byte[2_000_000];
        for (int i = 0; i < 12_000; i++) garbage = new byte[200];
        System.out.println(kept.cups + large.length);
    }

    static class Order {
        boolean paid;
        long id;
        int cups;
    }
}
