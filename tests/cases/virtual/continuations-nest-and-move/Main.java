// A continuation yields through the ones inside it, goes on on another thread, and says why it cannot yield.
import java.util.*;
import jdk.internal.vm.*;

public class Main {
    static final ContinuationScope OUTER = new ContinuationScope("outer"), INNER = new ContinuationScope("inner");

    static void inner() {
        long[] kept = {7};
        Continuation.yield(INNER);
        Continuation.yield(OUTER);
        System.out.println("inner ends with " + kept[0] + " on " + Thread.currentThread().getName());
    }

    static void outer() {
        Continuation inner = new Continuation(INNER, Main::inner);
        inner.run();
        System.out.println("inner has yielded");
        inner.run();
        throw new IllegalArgumentException("from inside");
    }

    static void tryToYield() {
        try {
            System.out.println("pinned " + Continuation.isPinned(OUTER));
            Continuation.yield(OUTER);
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
    }

    static class Initializer {
        static { tryToYield(); }
    }

    static final Object lock = new Object();

    static void pins() {
        Continuation.pin();
        tryToYield();
        Continuation.unpin();
        new Initializer();
        try { Continuation.unpin(); } catch (IllegalStateException e) { System.out.println(e.getClass()); }
        Continuation.yield(OUTER);
    }

    public static void main(String[] args) throws Exception {
        Continuation outer = new Continuation(OUTER, Main::outer);
        outer.run();
        System.gc();
        System.out.println(Arrays.stream(outer.getStackTrace()).filter(it -> it.getClassName().equals("Main")).map(StackTraceElement::getMethodName).toList());
        Thread other = new Thread(() -> {
            try { outer.run(); } catch (IllegalArgumentException e) { System.out.println(e + ", done " + outer.isDone()); }
        }, "other");
        other.start();
        other.join();

        Continuation pinned = new Continuation(OUTER, Main::pins);
        // A monitor that was entered outside it does not pin it.
        synchronized (lock) { pinned.run(); }
        System.out.println("done " + pinned.isDone());
    }
}
