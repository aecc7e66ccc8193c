public class Frames {
    public static void main(String[] args) {
        System.out.println(sumTo(2));
    }

    static int sumTo(int n) {
        int sum = 0;
        while (n > 0) sum += n--;
        return sum;
    }
}
