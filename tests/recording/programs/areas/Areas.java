import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** Scenes whose data areas are looked at where they call {@link #look}. */
public class Areas {
    static final List<Object> kept = new ArrayList<>();
    static Cup shelf;

    static int look() {
        return 0; // look
    }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "stack" -> Areas.class.getDeclaredMethod("stack", long.class).invoke(null, 7L);
            case "heap" -> heap();
            case "life" -> life();
            case "classes" -> classes();
            case "locks" -> locks();
            case "hashes" -> hashes();
            case "loop" -> loop(Integer.parseInt(args[1]));
            case "exit" -> System.exit(3);
            case "sleep" -> sleep();
            default -> throw new IllegalStateException("no scene " + args[0]);
        }
    }

    static long stack(long base) {
        Cup cup = new Cup(2);
        return base + cup.add(40, look());
    }

    static void heap() {
        Cup dropped = new Cup(1);
        dropped.next = new Cup(2);
        dropped = null;
        WeakReference<Cup> weak = new WeakReference<>(new Cup(3));
        ThreadLocal<Cup> heldByLibrary = new ThreadLocal<>();
        heldByLibrary.set(new Cup(4));
        shelf = new Cup(5);
        byte[] outsideTlab = new byte[20_000];
        long[] large = new long[1_000_000];
        large[1] = -1;
        String text = "tea".repeat(30);
        look();
    }

    static void life() {
        System.gc();
        Cup survivor = new Cup(1);
        new Cup(2);
        for (int i = 0; i < 60; i++) new String(new char[25_000]);
        look();
        survivor = null;
        System.gc();
    }

    static void classes() throws Exception {
        Class.forName("Idle", false, Areas.class.getClassLoader());
        try {
            Broken.touch();
        } catch (ExceptionInInitializerError expected) {
            kept.add(new StringBuilder("made").append(1).toString().intern());
            kept.add(new StringBuilder("made").append(2).toString());
        }
        Busy.touch();
    }

    static void locks() throws Exception {
        Cup lock = new Cup(1);
        Cup biased = new Cup(2);
        synchronized (biased) {}
        Thread waiter = start("waiter", Thread.State.WAITING, () -> lock.await());
        synchronized (lock) {
            synchronized (lock) {
                start("rival", Thread.State.BLOCKED, () -> lock.add(0, 0));
                look();
            }
        }
    }

    static Thread start(String name, Thread.State awaited, Runnable body) throws Exception {
        Thread thread = new Thread(body, name);
        thread.setDaemon(true);
        thread.start();
        while (thread.getState() != awaited) Thread.sleep(5);
        return thread;
    }

    static void hashes() {
        Cup cup = new Cup(1);
        WeakReference<Cup> weak = new WeakReference<>(new Cup(2));
        look();
        System.gc();
        System.out.println(new Object().hashCode() + " " + cup.hashCode() + " " + weak.get());
    }

    static void loop(int rounds) {
        int sum = 0;
        for (int i = 0; i < rounds; i++) {
            sum += i;
            if (i < 5_000 && i % 50 == 0) shelf = new Cup(sum);
        }
        throw new IllegalStateException("after " + rounds);
    }

    static void sleep() throws Exception {
        System.out.println("ready");
        Thread.sleep(100_000);
    }
}

class Cup {
    int size;
    Cup next;

    Cup(int size) {
        this.size = size;
    }

    synchronized int add(int one, int other) {
        return size + one + other;
    }

    synchronized void await() {
        try {
            wait();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }
}

class Idle {
    static int never = 1;
}

class Broken {
    static int half = 1;
    static int rest = 1 / (half - 1);

    static void touch() {}
}

class Busy {
    static String first = "first";
    static int during = Areas.look() + 1;
    static String second = "second";

    static void touch() {}
}
