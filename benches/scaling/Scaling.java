// How allocation scales with threads, a full collection with live data, and the longest pause. Give it -Xmx3g.
public class Scaling {
    static final int NODE_BYTES = 24, RUNS = 3;

    static final class Node {
        final Node left, right;

        Node(int depth) {
            left = depth > 1 ? new Node(depth - 1) : null;
            right = depth > 1 ? new Node(depth - 1) : null;
        }

        int count() { return left == null ? 1 : 1 + left.count() + right.count(); }
    }

    /** Each thread builds and drops the same number of trees. Returns millions of nodes a second. */
    static double allocate(int threads) throws InterruptedException {
        long[] nodes = new long[threads];
        Thread[] workers = new Thread[threads];
        long start = System.nanoTime();
        for (int i = 0; i < threads; i++) {
            int index = i;
            workers[i] = new Thread(() -> {
                long count = 0;
                for (int tree = 0; tree < 40_000; tree++) count += new Node(10).count();
                nodes[index] = count;
            });
            workers[i].start();
        }
        long total = 0;
        for (int i = 0; i < threads; i++) {
            workers[i].join();
            total += nodes[i];
        }
        return total * 1e3 / (System.nanoTime() - start);
    }

    static Node[] forest;

    /** Returns the milliseconds of a full collection after a hundredth of the data has been replaced. */
    static double collect(int megabytes) {
        final int depth = 10;
        forest = new Node[(int) (megabytes * 1_000_000L / NODE_BYTES >> depth)];
        for (int i = 0; i < forest.length; i++) forest[i] = new Node(depth);
        System.gc();
        double best = Double.MAX_VALUE;
        for (int run = 0; run < RUNS; run++) {
            for (int i = run; i < forest.length; i += 100) forest[i] = new Node(depth);
            long start = System.nanoTime();
            System.gc();
            best = Math.min(best, (System.nanoTime() - start) / 1e6);
        }
        return best;
    }

    /** Builds this much live data, replaces it twice over, and returns the longest stall in milliseconds. */
    static double longestPause(int megabytes) {
        final int depth = 7, stride = 7919;
        forest = new Node[(int) (megabytes * 1_000_000L / NODE_BYTES >> depth)];
        long longest = 0, last = System.nanoTime();
        for (long step = 0; step < 3L * forest.length; step++) {
            forest[(int) (step * stride % forest.length)] = new Node(depth);
            long now = System.nanoTime();
            longest = Math.max(longest, now - last);
            last = now;
        }
        return longest / 1e6;
    }

    public static void main(String[] args) throws InterruptedException {
        double one = 0, two = 0;
        for (int run = 0; run < RUNS; run++) {
            one = Math.max(one, allocate(1));
            two = Math.max(two, allocate(2));
        }
        System.out.printf("1 thread  %6.1f million objects/s%n", one);
        System.out.printf("2 threads %6.1f million objects/s, %.2f times as many%n", two, two / one);
        for (int megabytes : new int[] {100, 250, 500, 1000}) {
            double millis = collect(megabytes);
            System.out.printf("%4d MB live: full collection %7.1f ms, %.2f ms/MB%n", megabytes, millis, millis / megabytes);
        }
        forest = null;
        System.gc();
        System.out.printf("1000 MB live and changing: longest pause %.1f ms%n", longestPause(1000));
    }
}
