public class FrameStack {
    public static void main(String[] args) {
        factorial(3);
    }

    static int factorial(int n) {
        if (n > 1) return n * factorial(n - 1);
        System.nanoTime();
        return 1;
    }
}
