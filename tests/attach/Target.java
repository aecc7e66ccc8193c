import java.io.File;
import java.util.concurrent.locks.ReentrantLock;

/** Makes the file `ready`, waits for the file `stop`, and ends in the way that its argument names. */
public class Target {
    static final ReentrantLock LOCK = new ReentrantLock();
    static final long[] LARGE = new long[300_000];
    static final Object[] WIDE = new Object[200_000];
    static Object hoard;

    public static void main(String[] args) throws Exception {
        LOCK.lock();
        LARGE[LARGE.length - 1] = 0x0102030405060708L;
        WIDE[WIDE.length - 1] = "last";
        // Another thread looks for the file, so that a dump always finds this one asleep.
        Thread main = Thread.currentThread(), watcher = new Thread(() -> watch(main));
        watcher.start();
        try {
            Thread.sleep(Long.MAX_VALUE);
        } catch (InterruptedException stopped) {
            watcher.join();
        }
        switch (args.length == 0 ? "" : args[0]) {
            case "exit" -> System.exit(3);
            case "halt" -> Runtime.getRuntime().halt(4);
            case "throw" -> throw new IllegalStateException();
            case "hoard" -> hoard();
            default -> System.out.println("went on");
        }
    }

    static void watch(Thread main) {
        try {
            while (main.getState() != Thread.State.TIMED_WAITING) Thread.sleep(1);
            new File("ready").createNewFile();
            while (!new File("stop").exists()) Thread.sleep(20);
        } catch (Exception e) {
            throw new AssertionError(e);
        } finally {
            main.interrupt();
        }
    }

    static void hoard() {
        for (int round = 0; round < 2; round++) {
            try {
                while (true) hoard = new Object[] {hoard, new byte[1 << 16]};
            } catch (OutOfMemoryError e) {
                hoard = null;
                System.out.println("caught");
            }
        }
    }
}
