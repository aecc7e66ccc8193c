// A parked virtual thread keeps its frames' objects and classes, is freed with them once nothing can resume it, and fills
// the heap like anything else.
import java.lang.ref.WeakReference;
import java.net.*;
import java.nio.file.Path;
import java.util.*;
import java.util.concurrent.locks.LockSupport;

public class Main {
    static volatile WeakReference<Object> held;

    public static class Guest {
        public static void park() {
            LockSupport.park();
        }
    }

    static void hold() {
        Object own = new Object();
        held = new WeakReference<>(own);
        LockSupport.park();
        System.out.println(own.getClass());
    }

    static void runGuest() {
        try {
            loadGuest().getMethod("park").invoke(null);
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    static Class<?> loadGuest() throws Exception {
        ClassLoader loader = new URLClassLoader(new URL[] {Path.of("out").toUri().toURL()}, null);
        held = new WeakReference<>(loader);
        return loader.loadClass("Main$Guest");
    }

    static void check(String what, Runnable task) throws Exception {
        Thread thread = Thread.startVirtualThread(task);
        while (thread.getState() != Thread.State.WAITING) Thread.sleep(1);
        System.gc();
        System.out.println(what + " is kept: " + (held.get() != null) + ", " + thread.getState());
        thread = null;
        for (int tries = 0; tries < 6000 && held.get() != null; tries++) {
            Thread.sleep(10);
            System.gc();
        }
        System.out.println(what + " is freed: " + (held.get() == null));
    }

    public static void main(String[] args) throws Exception {
        check("an object", Main::hold);
        check("a loader", Main::runGuest);

        ArrayList<Thread> threads = new ArrayList<>(1_000_000);
        String verdict = "the error is caught";
        try {
            while (true) {
                Thread thread = Thread.startVirtualThread(LockSupport::park);
                threads.add(thread);
            }
        } catch (OutOfMemoryError e) {
            // The scheduler may still hold the threads, so the list's own array makes the room to go on.
            threads = null;
        }
        System.out.println(verdict);
    }
}
