package java.util.concurrent;

import java.util.Objects;

/** A completion service on any executor. Each task puts its own future in a queue as it ends. */
public class ExecutorCompletionService<V> implements CompletionService<V> {
    private final Executor executor;
    private final BlockingQueue<Future<V>> ended;

    public ExecutorCompletionService(Executor executor) { this(executor, new LinkedBlockingQueue<>()); }

    public ExecutorCompletionService(Executor executor, BlockingQueue<Future<V>> ended) {
        this.executor = Objects.requireNonNull(executor);
        this.ended = Objects.requireNonNull(ended);
    }

    public Future<V> submit(Callable<V> task) {
        return start(executor instanceof AbstractExecutorService service ? service.newTaskFor(task)
                : new FutureTask<>(task));
    }

    public Future<V> submit(Runnable task, V result) {
        if (executor instanceof AbstractExecutorService service) return start(service.newTaskFor(task, result));
        return start(new FutureTask<>(task, result));
    }

    private Future<V> start(RunnableFuture<V> task) {
        executor.execute(new FutureTask<Void>(task, null) {
            protected void done() { ended.add(task); }
        });
        return task;
    }

    public Future<V> take() throws InterruptedException { return ended.take(); }
    public Future<V> poll() { return ended.poll(); }
    public Future<V> poll(long timeout, TimeUnit unit) throws InterruptedException { return ended.poll(timeout, unit); }
}
