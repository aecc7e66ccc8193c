// Runs millions of instructions in each of the ways in which they can follow one another.
public class Deep {
    static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    // All its work is done on the way back up, where nothing polls.
    static int unwinding(int depth) {
        if (depth == 0) return 1;
        int x = unwinding(depth - 1);
        x += x << 3; x += x >>> 5; x += x << 3; x += x >>> 5; x += x << 3; x += x >>> 5; x += x << 3; x += x >>> 5;
        x += x << 3; x += x >>> 5; x += x << 3; x += x >>> 5; x += x << 3; x += x >>> 5; x += x << 3; x += x >>> 5;
        return x;
    }

    public static void main(String[] args) {
        int sum = 0;
        for (int i = 0; i < 1_000_000; i++) sum += i ^ 5;
        System.out.println(sum + " " + fibonacci(25) + " " + unwinding(5000));
    }
}
