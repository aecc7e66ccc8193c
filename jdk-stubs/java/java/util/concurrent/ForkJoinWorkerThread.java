package java.util.concurrent;

/** A daemon thread of a {@link ForkJoinPool}, with the tasks that it has forked. */
public class ForkJoinWorkerThread extends Thread {
    final TaskDeque forked = new TaskDeque();
    private final ForkJoinPool pool;
    private final int index;

    protected ForkJoinWorkerThread(ForkJoinPool pool) {
        super(null, null, "", 0, false);
        this.pool = pool;
        index = pool.threadsMade.getAndIncrement();
        setName(pool.threadPrefix + (index + 1));
        setDaemon(true);
        setUncaughtExceptionHandler(pool.getUncaughtExceptionHandler());
    }

    /** Null if the current thread is of another kind. */
    static ForkJoinWorkerThread current() {
        return currentThread() instanceof ForkJoinWorkerThread worker ? worker : null;
    }

    public ForkJoinPool getPool() { return pool; }
    public int getPoolIndex() { return index; }
    protected void onStart() {}
    protected void onTermination(Throwable thrown) {}

    public void run() {
        Throwable failure = null;
        try {
            onStart();
            pool.work(this);
        } catch (Throwable thrown) {
            failure = thrown;
            throw thrown;
        } finally {
            try {
                onTermination(failure);
            } finally {
                pool.workerEnded(this);
            }
        }
    }
}
