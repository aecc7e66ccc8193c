package java.util.concurrent;

import java.io.Serializable;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import jdk.internal.concurrent.Deadline;
import jdk.internal.misc.Unsafe;
import jdk.internal.reflect.Reflection;
import static jdk.internal.misc.Unsafe.UNSAFE;

/** A task that may fork others and join them. A thread that joins a task which nobody has started runs it itself. */
public abstract class ForkJoinTask<V> implements Future<V>, Serializable {
    private static final long OUTCOME = Unsafe.fieldOffset(ForkJoinTask.class, "outcome");
    private static final long ENDED = Unsafe.fieldOffset(ForkJoinTask.class, "ended");

    /** It has no value: that is for getRawResult to give. */
    private transient volatile Outcome<V> outcome;
    /** Made only if a thread has to wait. */
    private transient volatile CountDownLatch ended;
    private transient volatile Thread runner;
    /** Where it was put when it was forked. */
    transient TaskDeque home;

    public ForkJoinTask() {}

    public abstract V getRawResult();
    protected abstract void setRawResult(V value);
    protected abstract boolean exec();

    // Running

    public final ForkJoinTask<V> fork() {
        ForkJoinPool pool = getPool();
        return (pool != null ? pool : ForkJoinPool.commonPool()).push(this);
    }

    public boolean tryUnfork() { return home != null && home.take(this); }

    final void runHere() {
        if (outcome != null) return;
        runner = Thread.currentThread();
        try {
            if (exec()) quietlyComplete();
        } catch (Throwable thrown) {
            end(Outcome.failed(thrown));
            if (this instanceof Adapter<?> adapter && adapter.unwatched) throw thrown;
        }
    }

    public final V invoke() {
        runHere();
        return join();
    }

    public final void quietlyInvoke() {
        runHere();
        quietlyJoin();
    }

    public static void invokeAll(ForkJoinTask<?> first, ForkJoinTask<?> second) { invokeAll(List.of(first, second)); }
    public static void invokeAll(ForkJoinTask<?>... tasks) { invokeAll(List.of(tasks)); }

    public static <T extends ForkJoinTask<?>> Collection<T> invokeAll(Collection<T> tasks) {
        List<T> all = List.copyOf(tasks);
        // Forked from the last, so that each is the newest when its turn comes.
        for (int i = all.size() - 1; i > 0; i--) all.get(i).fork();
        try {
            if (!all.isEmpty()) all.get(0).invoke();
            for (T task : all) task.join();
        } catch (RuntimeException | Error failure) {
            for (T task : all) task.cancel(false);
            throw failure;
        }
        return tasks;
    }

    // Ending

    private boolean end(Outcome<V> how) {
        if (!UNSAFE.compareAndSetReference(this, OUTCOME, null, how)) return false;
        if (ended != null) ended.countDown();
        return true;
    }

    public final void quietlyComplete() { end(Outcome.of(null)); }
    public boolean cancel(boolean mayInterrupt) { return end(Outcome.cancelled()) || isCancelled(); }
    public void completeExceptionally(Throwable failure) { end(Outcome.failed(unchecked(failure))); }

    public void complete(V value) {
        setRawResult(value);
        quietlyComplete();
    }

    public void reinitialize() {
        ended = null;
        outcome = null;
    }

    public final boolean isDone() { return outcome != null; }
    public final boolean isCancelled() { return outcome == Outcome.cancelled(); }
    public final boolean isCompletedAbnormally() { return isCancelled() || isDone() && outcome.failure != null; }
    public final boolean isCompletedNormally() { return isDone() && !isCompletedAbnormally(); }

    public final Throwable getException() {
        if (!isCompletedAbnormally()) return null;
        if (isCancelled()) return new CancellationException();
        return runner == null || runner == Thread.currentThread() ? outcome.failure : retraced(outcome.failure);
    }

    /**
     * An exception of the same class with this thread's stack, caused by the one from the other thread, if one can be
     * made.
     */
    private static Throwable retraced(Throwable original) {
        try {
            for (Constructor<?> constructor : original.getClass().getConstructors()) {
                boolean takesCause = Arrays.equals(constructor.getParameterTypes(), new Class<?>[] {Throwable.class});
                if (takesCause) return (Throwable) constructor.newInstance(original);
            }
            return original.getClass().getConstructor().newInstance().initCause(original);
        } catch (ReflectiveOperationException | RuntimeException noSuchConstructor) {
            return original;
        }
    }

    private static Throwable unchecked(Throwable thrown) {
        return thrown instanceof RuntimeException || thrown instanceof Error ? thrown : new RuntimeException(thrown);
    }

    // Waiting

    /** Works instead of waiting: on this task, or on those that the thread which stole it has forked since. */
    private void help() {
        boolean inPool = inForkJoinPool();
        if (outcome == null && (inPool || ForkJoinPool.isOpenToAll(home)) && tryUnfork()) runHere();
        while (outcome == null && inPool && runner instanceof ForkJoinWorkerThread thief) {
            ForkJoinTask<?> part = thief.forked.takeOldest();
            if (part == null) return;
            part.runHere();
        }
    }

    /** The latch is in place before the last look at the outcome, so whoever ends the task later sees it. */
    private boolean mustWait() {
        if (outcome != null) return false;
        UNSAFE.compareAndSetReference(this, ENDED, null, new CountDownLatch(1));
        return outcome == null;
    }

    public final void quietlyJoin() {
        help();
        if (mustWait()) ended.awaitUninterruptibly();
    }

    public final V join() {
        quietlyJoin();
        if (isCompletedAbnormally()) throw Reflection.<Error>rethrow(getException());
        return getRawResult();
    }

    public final V get() throws InterruptedException, ExecutionException {
        help();
        if (mustWait()) ended.await();
        return report();
    }

    public final V get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        Deadline deadline = Deadline.in(timeout, unit);
        if (inForkJoinPool()) help();
        if (mustWait() && !ended.awaitBy(deadline)) throw new TimeoutException();
        return report();
    }

    private V report() throws ExecutionException {
        if (isCancelled()) throw new CancellationException();
        if (isCompletedAbnormally()) throw new ExecutionException(getException());
        return getRawResult();
    }

    // The current thread

    public static boolean inForkJoinPool() { return ForkJoinWorkerThread.current() != null; }
    public static ForkJoinPool getPool() { return inForkJoinPool() ? ForkJoinWorkerThread.current().getPool() : null; }

    // Ordinary tasks

    public static ForkJoinTask<?> adapt(Runnable body) { return adapt(body, null); }
    public static <T> ForkJoinTask<T> adapt(Runnable body, T result) { return adapt(Executors.callable(body, result)); }
    public static <T> ForkJoinTask<T> adapt(Callable<? extends T> body) { return new Adapter<>(body); }

    static ForkJoinTask<?> unwatched(Runnable body) {
        Adapter<?> task = new Adapter<>(Executors.callable(body));
        task.unwatched = true;
        return task;
    }

    static final class Adapter<T> extends ForkJoinTask<T> implements RunnableFuture<T> {
        private final transient Callable<? extends T> body;
        private transient T result;
        /** Nobody has its future, so what it throws goes to the thread's handler. */
        private boolean unwatched;

        Adapter(Callable<? extends T> body) { this.body = Objects.requireNonNull(body); }

        public T getRawResult() { return result; }
        protected void setRawResult(T value) { result = value; }
        public void run() { invoke(); }

        protected boolean exec() {
            try {
                result = body.call();
                return true;
            } catch (Exception thrown) {
                throw (RuntimeException) unchecked(thrown);
            }
        }
    }
}
