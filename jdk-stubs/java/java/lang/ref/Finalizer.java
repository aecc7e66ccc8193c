package java.lang.ref;

import java.util.ArrayList;
import java.util.HashSet;

/**
 * Finalization (JLS 12.6). The VM registers each new object whose class has a finalize method, and a daemon thread
 * calls that method once the collector has found the object unreachable.
 */
public final class Finalizer extends FinalReference<Object> {
    private static final ReferenceQueue<Object> QUEUE = new ReferenceQueue<>();
    /** Keeps the references themselves alive. Leaving it is what makes an object's finalization happen only once. */
    private static final HashSet<Finalizer> UNFINALIZED = new HashSet<>();
    /** Held while a finalize method runs. */
    private static final Object RUNNING = new Object();

    static {
        new Worker(null).start();
    }

    private Finalizer(Object object) {
        super(object, QUEUE);
    }

    /** Called by the VM. */
    static void register(Object object) {
        Finalizer finalizer = new Finalizer(object);
        synchronized (UNFINALIZED) {
            UNFINALIZED.add(finalizer);
        }
    }

    /** Returns when every object that has been found unreachable so far is finalized. */
    public static void runPending() {
        if (Thread.holdsLock(RUNNING)) return;
        ArrayList<Finalizer> due = new ArrayList<>();
        synchronized (UNFINALIZED) {
            for (Finalizer finalizer : UNFINALIZED) {
                if (finalizer.next != null || finalizer.queue == null) due.add(finalizer);
            }
        }
        // On a thread of its own, because a finalize method must start with no lock of the program's held.
        Worker worker = new Worker(due);
        worker.start();
        try {
            worker.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void finish() {
        synchronized (RUNNING) {
            synchronized (UNFINALIZED) {
                if (!UNFINALIZED.remove(this)) return;
            }
            Object object = get();
            clear();
            Finalization.run(object);
        }
    }

    private static final class Worker extends Thread {
        /** Null for the thread that serves the queue. */
        private final ArrayList<Finalizer> due;

        Worker(ArrayList<Finalizer> due) {
            super(Reference.Handler.systemGroup(), "Finalizer");
            this.due = due;
            setDaemon(true);
            setContextClassLoader(null);
        }

        @Override
        public void run() {
            while (due == null) {
                try {
                    ((Finalizer) QUEUE.remove()).finish();
                } catch (InterruptedException e) {
                    // A finalize method may interrupt this thread, but not end it.
                }
            }
            for (Finalizer finalizer : due) finalizer.finish();
            synchronized (RUNNING) {
                // The other thread may still have been inside a finalize method.
            }
        }
    }
}
