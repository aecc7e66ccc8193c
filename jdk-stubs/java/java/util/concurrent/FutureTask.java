package java.util.concurrent;

import java.util.Objects;

/** A task that runs at most once, and keeps its outcome for whoever waits for it. */
public class FutureTask<V> implements RunnableFuture<V> {
    /** Its monitor guards the changes of the fields below. */
    private final CountDownLatch ended = new CountDownLatch(1);
    private volatile Outcome<V> outcome;
    /** Null once there is an outcome. */
    private volatile Callable<V> body;
    private Thread runner;

    public FutureTask(Callable<V> body) { this.body = Objects.requireNonNull(body); }
    public FutureTask(Runnable body, V result) { this(Executors.callable(body, result)); }

    public void run() { runBody(true); }
    protected boolean runAndReset() { return runBody(false) && outcome == null; }

    /** Tells whether the body ran and returned. */
    private boolean runBody(boolean keepResult) {
        Callable<V> claimed;
        synchronized (ended) {
            if (outcome != null || runner != null) return false;
            runner = Thread.currentThread();
            claimed = body;
        }
        try {
            V result;
            try {
                result = claimed.call();
            } catch (Throwable thrown) {
                setException(thrown);
                return false;
            }
            if (keepResult) set(result);
            return true;
        } finally {
            // A cancellation interrupts under the same monitor, so it cannot hit the thread's next task.
            synchronized (ended) {
                runner = null;
            }
        }
    }

    protected void set(V result) { end(Outcome.of(result), false); }
    protected void setException(Throwable thrown) { end(Outcome.failed(thrown), false); }
    public boolean cancel(boolean mayInterrupt) { return end(Outcome.cancelled(), mayInterrupt); }

    private boolean end(Outcome<V> how, boolean interrupt) {
        synchronized (ended) {
            if (outcome != null) return false;
            outcome = how;
            body = null;
            if (interrupt && runner != null) runner.interrupt();
        }
        ended.countDown();
        done();
        return true;
    }

    protected void done() {}

    public boolean isDone() { return outcome != null; }
    public boolean isCancelled() { return outcome == Outcome.cancelled(); }

    public V get() throws InterruptedException, ExecutionException {
        if (outcome == null) ended.await();
        return outcome.report();
    }

    public V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        Objects.requireNonNull(unit);
        if (outcome == null && !ended.await(timeout, unit)) throw new TimeoutException();
        return outcome.report();
    }

    public String toString() {
        Callable<V> pending = body;
        return super.toString() + (pending == null ? outcome : "[Not completed, task = " + pending + "]");
    }
}
