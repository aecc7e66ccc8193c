public class MisspeltStep {
    public static void main(String[] args) {
        System.out.println(sumTo(3));
    }

    static int sumTo(int n) {
        return n * (n + 1) / 2;
    }
}
