package java.util.concurrent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import jdk.internal.concurrent.Deadline;

/** Builds {@code submit} and the {@code invoke} methods on {@code execute}. */
public abstract class AbstractExecutorService implements ExecutorService {
    public AbstractExecutorService() {}

    protected <T> RunnableFuture<T> newTaskFor(Callable<T> body) { return new FutureTask<>(body); }
    protected <T> RunnableFuture<T> newTaskFor(Runnable body, T result) { return new FutureTask<>(body, result); }

    public <T> Future<T> submit(Callable<T> task) { return start(newTaskFor(task)); }
    public <T> Future<T> submit(Runnable task, T result) { return start(newTaskFor(task, result)); }
    public Future<?> submit(Runnable task) { return start(newTaskFor(task, null)); }

    private <T> Future<T> start(RunnableFuture<T> task) {
        execute(task);
        return task;
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
        return invokeAllBy(tasks, Deadline.NEVER);
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException {
        return invokeAllBy(tasks, Deadline.in(timeout, unit));
    }

    private <T> List<Future<T>> invokeAllBy(Collection<? extends Callable<T>> tasks, Deadline deadline)
            throws InterruptedException {
        List<RunnableFuture<T>> futures = new ArrayList<>();
        for (Callable<T> task : tasks) futures.add(newTaskFor(task));
        try {
            for (RunnableFuture<T> future : futures) {
                if (!deadline.hasPassed()) execute(future);
            }
            for (Future<T> future : futures) awaitQuietly(future, deadline);
            return new ArrayList<>(futures);
        } finally {
            cancelAll(futures);
        }
    }

    private static void awaitQuietly(Future<?> future, Deadline deadline) throws InterruptedException {
        try {
            if (deadline == Deadline.NEVER) future.get();
            else future.get(deadline.nanosLeft(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException | CancellationException | TimeoutException keptInTheFuture) {
            // The caller finds out from the future.
        }
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks) throws InterruptedException, ExecutionException {
        return firstSuccess(tasks, Deadline.NEVER).value;
    }

    public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
            throws InterruptedException, ExecutionException, TimeoutException {
        Outcome<T> success = firstSuccess(tasks, Deadline.in(timeout, unit));
        if (success == null) throw new TimeoutException();
        return success.value;
    }

    /** Null if the time ran out. If every task fails, throws the last failure. */
    private <T> Outcome<T> firstSuccess(Collection<? extends Callable<T>> tasks, Deadline deadline)
            throws InterruptedException, ExecutionException {
        if (tasks.isEmpty()) throw new IllegalArgumentException();
        LinkedBlockingQueue<Future<T>> ended = new LinkedBlockingQueue<>();
        CompletionService<T> service = new ExecutorCompletionService<>(this, ended);
        List<Future<T>> futures = new ArrayList<>();
        try {
            for (Callable<T> task : tasks) futures.add(service.submit(task));
            ExecutionException failure = null;
            for (int left = futures.size(); left > 0; left--) {
                Future<T> next = ended.takeAt(ended.items, deadline);
                if (next == null) return null;
                try {
                    return Outcome.of(next.get());
                } catch (ExecutionException thrown) {
                    failure = thrown;
                } catch (CancellationException cancelled) {
                    failure = new ExecutionException(cancelled);
                }
            }
            throw failure;
        } finally {
            cancelAll(futures);
        }
    }

    /** From the last, so that a thread which is freed does not start a task that is about to be cancelled. */
    private static void cancelAll(List<? extends Future<?>> futures) {
        for (int i = futures.size() - 1; i >= 0; i--) futures.get(i).cancel(true);
    }
}
