import java.util.concurrent.*;

public class Couriers {
    static final CountDownLatch go = new CountDownLatch(1);
    static final StringBuilder van = new StringBuilder();
    static Thread idle, busy;
    static volatile int miles;

    static Thread start(String name, Runnable task) throws Exception {
        // By reflection, so that JDK 17 compiles it.
        Class<?> builder = Class.forName("java.lang.Thread$Builder");
        Object named = builder.getMethod("name", String.class).invoke(Thread.class.getMethod("ofVirtual").invoke(null), name);
        return (Thread) builder.getMethod("start", Runnable.class).invoke(named, task);
    }

    static void await(String parcel, long weight) {
        try {
            go.await();
        } catch (InterruptedException e) {
            System.out.println("interrupted with " + parcel);
        }
        miles++;
    }

    static int deliver(int stops) throws InterruptedException {
        int done = 0; // deliver
        Thread.sleep(20);
        done += stops;
        Thread.yield();
        synchronized (van) {
            done *= 2;
        }
        return done;
    }

    static void drive() {
        try {
            System.out.println("delivered " + deliver(3));
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    static int release() throws Exception {
        go.countDown();
        Thread.sleep(200);
        return miles;
    }

    public static void main(String[] args) throws Exception {
        idle = start("idle", () -> await("books", 12));
        while (idle.getState() != Thread.State.WAITING) Thread.sleep(10);
        busy = start("busy", Couriers::drive);
        busy.join();
        idle.join(); // joined
        System.out.println(miles + " miles");
    }
}
