// Small programs that each drive one mechanism. tests/mechanisms.rs reads their events.
import java.util.concurrent.CountDownLatch;

public class Scenes {
    static final class Lock {}

    static Object kept, dropped;

    static void touch(Object lock) {
        synchronized (lock) {
            dropped = lock;
        }
    }

    static void await(Thread thread, Thread.State state) {
        while (thread.getState() != state) Thread.yield();
    }

    static class Contend {
        public static void main(String[] args) throws Exception {
            Lock lock = new Lock();
            Thread other = new Thread(() -> touch(lock));
            for (int i = 0; i < 3; i++) touch(lock);
            synchronized (lock) {
                other.start();
                await(other, Thread.State.BLOCKED);
            }
            other.join();
            System.gc();
            touch(lock);
        }
    }

    static class Inflate {
        static void nest(Lock lock, int depth) {
            synchronized (lock) {
                if (depth > 0) nest(lock, depth - 1);
            }
        }

        public static void main(String[] args) throws Exception {
            Lock lock = new Lock();
            synchronized (lock) {
                lock.notify();
                lock.wait(1);
            }
            nest(new Lock(), 1500);
        }
    }

    static class Share {
        public static void main(String[] args) throws Exception {
            for (int i = 0; i < 30; i++) {
                Lock lock = new Lock();
                touch(lock);
                Thread other = new Thread(() -> touch(lock));
                other.start();
                other.join();
            }
        }
    }

    static class Age {
        public static void main(String[] args) {
            kept = new byte[100_000];
            for (int i = 0; i < 10_000; i++) dropped = new byte[3000];
        }
    }

    static class Place {
        public static void main(String[] args) {
            for (int i = 0; i < 1000; i++) dropped = new double[10];
            dropped = new double[10_000];
            dropped = new double[1_000_000];
        }
    }

    static class EdenOverflow {
        public static void main(String[] args) {
            for (int megabytes : new int[] {2, 2, 2, 4}) kept = new Object[] {kept, new byte[megabytes << 20]};
        }
    }

    static class Breathe {
        static void tell() {
            System.out.println(Runtime.getRuntime().totalMemory() >> 20);
        }

        static void fill() {
            for (int i = 0; i < 1600; i++) kept = new Object[] {kept, new byte[1 << 16]};
        }

        public static void main(String[] args) {
            tell();
            fill();
            tell();
            kept = null;
            for (int i = 0; i < 10_000; i++) dropped = new byte[1 << 16];
            System.gc();
            tell();
        }
    }

    static class Hoard {
        static Object tree(int depth) {
            return depth == 0 ? null : new Object[] {tree(depth - 1), tree(depth - 1)};
        }

        public static void main(String[] args) {
            kept = tree(19);
            System.gc();
        }
    }

    static class HugeStack {
        public static void main(String[] args) {
            Thread thread = new Thread(null, () -> {}, "huge", Long.MAX_VALUE);
            try {
                thread.start();
            } catch (OutOfMemoryError e) {
                System.out.println(e.getMessage());
            }
            System.out.println(thread.getState());
        }
    }

    static class Deadlock {
        static final CountDownLatch both = new CountDownLatch(2);

        static void first(Object one, Object two) {
            synchronized (one) {
                both.countDown();
                while (both.getCount() > 0) Thread.yield();
                second(two);
            }
        }

        static void second(Object two) {
            synchronized (two) {
                System.out.println("unreachable");
            }
        }

        static Thread start(String name, Object one, Object two) {
            Thread thread = new Thread(() -> first(one, two), name);
            thread.setDaemon(true);
            thread.start();
            return thread;
        }

        static boolean isStuck(Thread thread) {
            StackTraceElement[] frames = thread.getStackTrace();
            return frames.length > 0 && frames[0].getMethodName().equals("second")
                    && thread.getState() == Thread.State.BLOCKED;
        }

        public static void main(String[] args) throws Exception {
            Object a = new Lock(), b = new int[0];
            Thread main = Thread.currentThread(), left = start("left", a, b), right = start("right", b, a);
            while (!isStuck(left) || !isStuck(right)) Thread.sleep(1);
            new Thread(() -> {
                await(main, Thread.State.WAITING);
                System.out.println("stuck");
            }).start();
            left.join();
        }
    }
}
