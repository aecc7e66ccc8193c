import java.util.concurrent.CountDownLatch;

// What virtual threads do that has to be explained. The argument chooses a scene.
public class Scenes {
    static final Object LOCK = new Object();
    static final CountDownLatch INITIALIZING = new CountDownLatch(2);
    static volatile boolean flag;

    static Thread start(String name, Runnable task) {
        return Thread.ofVirtual().name(name).start(task);
    }

    static void join(Thread thread) {
        try { thread.join(); } catch (InterruptedException e) { throw new AssertionError(e); }
    }

    static void crash() {
        throw new IllegalStateException("no beans");
    }

    static void shallow() {
        join(start("bob", () -> descend()));
        flag = true;
    }

    static void descend() {
        deep();
    }

    static void deep() {
        flag = false; // look
    }

    static void enterAndWait() {
        synchronized (LOCK) {
            try { LOCK.wait(1); } catch (InterruptedException e) { throw new AssertionError(e); }
        }
    }

    static void block() {
        Thread ann;
        synchronized (LOCK) {
            ann = start("ann", Scenes::enterAndWait);
            while (ann.getState() != Thread.State.BLOCKED || !isIn(ann, "enterAndWait")) Thread.yield();
        }
        join(ann);
    }

    static boolean isIn(Thread thread, String method) {
        StackTraceElement[] trace = thread.getStackTrace();
        return trace.length > 0 && trace[0].getMethodName().equals(method);
    }

    // Each of these needs the other, once both have begun.
    static class Hen {
        static { meet(); Egg.touch(); }
        static void touch() {}
    }

    static class Egg {
        static { meet(); Hen.touch(); }
        static void touch() {}
    }

    static void meet() {
        INITIALIZING.countDown();
        try { INITIALIZING.await(); } catch (InterruptedException e) { throw new AssertionError(e); }
    }

    public static void main(String[] args) {
        switch (args[0]) {
            case "crash" -> join(start("ann", Scenes::crash));
            case "steps" -> join(start("ann", Scenes::shallow));
            case "block" -> block();
            case "deadlock" -> {
                start("ann", () -> Hen.touch());
                join(start("bob", () -> Egg.touch()));
            }
            default -> throw new IllegalArgumentException(args[0]);
        }
    }
}
