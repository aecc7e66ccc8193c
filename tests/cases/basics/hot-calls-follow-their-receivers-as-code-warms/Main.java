// JVMS 5.4.6: a call selects its method by its receiver's class every time, whatever it has called before and however
// often. Each call site here meets its second class at another age, while other threads run it too.
import java.util.function.IntBinaryOperator;

public class Main {
    interface Shape { int corners(); }
    static class Triangle implements Shape { public int corners() { return 3; } }
    static class Square extends Triangle { @Override public int corners() { return 4; } }
    static class Pentagon extends Triangle { @Override public int corners() { return 5; } }
    static class Tilted extends Square {}

    static final Triangle[] SHAPES = {new Triangle(), new Square(), new Pentagon(), new Tilted()};

    static Triangle pick(int round, int from) { return SHAPES[round < from ? 0 : round % SHAPES.length]; }

    static class Holder {
        Triangle shape;
        int young() { return shape.corners(); }
        int warm() { return shape.corners(); }
        int warmer() { return ((Shape) shape).corners(); }
        int hot() { return shape.corners(); }
    }

    static long sum() {
        Holder holder = new Holder();
        IntBinaryOperator[] sites = {
            (round, from) -> { holder.shape = pick(round, from); return holder.young(); },
            (round, from) -> { holder.shape = pick(round, from); return holder.warm(); },
            (round, from) -> { holder.shape = pick(round, from); return holder.warmer(); },
            (round, from) -> { holder.shape = pick(round, from); return holder.hot(); },
        };
        int[] ages = {5, 600, 3_000, 20_000};
        long sum = 0;
        for (int round = 0; round < 40_000; round++) {
            for (int site = 0; site < sites.length; site++) sum = sum * 31 + sites[site].applyAsInt(round, ages[site]);
        }
        return sum;
    }

    public static void main(String[] args) throws InterruptedException {
        long[] sums = new long[3];
        Thread[] threads = new Thread[sums.length];
        for (int i = 0; i < threads.length; i++) {
            int own = i;
            threads[i] = new Thread(() -> sums[own] = sum());
            threads[i].start();
        }
        for (Thread thread : threads) thread.join();
        for (long sum : sums) System.out.println(sum);
    }
}
