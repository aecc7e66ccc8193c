package java.util.concurrent;

import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;

/** The usual kinds of pool. */
public class Executors {
    private static final long CACHED_SECONDS = 60;
    private static final AtomicInteger FACTORIES_MADE = new AtomicInteger();

    private Executors() {}

    public static ExecutorService newFixedThreadPool(int size) {
        return newFixedThreadPool(size, defaultThreadFactory());
    }

    public static ExecutorService newSingleThreadExecutor() { return newSingleThreadExecutor(defaultThreadFactory()); }
    public static ExecutorService newCachedThreadPool() { return newCachedThreadPool(defaultThreadFactory()); }

    public static ExecutorService newWorkStealingPool() {
        return newWorkStealingPool(Runtime.getRuntime().availableProcessors());
    }

    public static ScheduledExecutorService newScheduledThreadPool(int size) {
        return new ScheduledThreadPoolExecutor(size);
    }

    public static ExecutorService newFixedThreadPool(int size, ThreadFactory factory) {
        return new ThreadPoolExecutor(size, size, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), factory);
    }

    public static ExecutorService newSingleThreadExecutor(ThreadFactory factory) {
        return new Facade(newFixedThreadPool(1, factory));
    }

    public static ExecutorService newCachedThreadPool(ThreadFactory factory) {
        BlockingQueue<Runnable> handOver = new SynchronousQueue<>();
        return new ThreadPoolExecutor(0, Integer.MAX_VALUE, CACHED_SECONDS, TimeUnit.SECONDS, handOver, factory);
    }

    public static ExecutorService newWorkStealingPool(int parallelism) {
        return new ForkJoinPool(parallelism, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, true);
    }

    public static ScheduledExecutorService newScheduledThreadPool(int size, ThreadFactory factory) {
        return new ScheduledThreadPoolExecutor(size, factory);
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor() {
        return new ScheduledFacade(newScheduledThreadPool(1));
    }

    public static ScheduledExecutorService newSingleThreadScheduledExecutor(ThreadFactory factory) {
        return new ScheduledFacade(newScheduledThreadPool(1, factory));
    }

    public static ExecutorService unconfigurableExecutorService(ExecutorService service) { return new Facade(service); }

    public static ScheduledExecutorService unconfigurableScheduledExecutorService(ScheduledExecutorService service) {
        return new ScheduledFacade(service);
    }

    public static ThreadFactory defaultThreadFactory() {
        String prefix = "pool-" + FACTORIES_MADE.incrementAndGet() + "-thread-";
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        AtomicInteger threadsMade = new AtomicInteger();
        return body -> {
            Thread thread = new Thread(group, body, prefix + threadsMade.incrementAndGet());
            thread.setDaemon(false);
            thread.setPriority(Thread.NORM_PRIORITY);
            return thread;
        };
    }

    public static Callable<Object> callable(Runnable task) { return callable(task, null); }

    public static <T> Callable<T> callable(Runnable task, T result) {
        Objects.requireNonNull(task);
        return new Callable<>() {
            public T call() {
                task.run();
                return result;
            }

            public String toString() { return super.toString() + "[Wrapped task = " + task + "]"; }
        };
    }

    /** Hides a pool's class, so that nobody can change its settings. */
    private static class Facade implements ExecutorService {
        private final ExecutorService pool;

        Facade(ExecutorService pool) { this.pool = Objects.requireNonNull(pool); }

        public void execute(Runnable task) { pool.execute(task); }
        public <T> Future<T> submit(Callable<T> task) { return pool.submit(task); }
        public <T> Future<T> submit(Runnable task, T result) { return pool.submit(task, result); }
        public Future<?> submit(Runnable task) { return pool.submit(task); }
        public void shutdown() { pool.shutdown(); }
        public List<Runnable> shutdownNow() { return pool.shutdownNow(); }
        public boolean isShutdown() { return pool.isShutdown(); }
        public boolean isTerminated() { return pool.isTerminated(); }

        public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
            return pool.awaitTermination(timeout, unit);
        }

        public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) throws InterruptedException {
            return pool.invokeAll(tasks);
        }

        public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
                throws InterruptedException {
            return pool.invokeAll(tasks, timeout, unit);
        }

        public <T> T invokeAny(Collection<? extends Callable<T>> tasks)
                throws InterruptedException, ExecutionException {
            return pool.invokeAny(tasks);
        }

        public <T> T invokeAny(Collection<? extends Callable<T>> tasks, long timeout, TimeUnit unit)
                throws InterruptedException, ExecutionException, TimeoutException {
            return pool.invokeAny(tasks, timeout, unit);
        }
    }

    private static final class ScheduledFacade extends Facade implements ScheduledExecutorService {
        private final ScheduledExecutorService pool;

        ScheduledFacade(ScheduledExecutorService pool) {
            super(pool);
            this.pool = pool;
        }

        public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
            return pool.schedule(task, delay, unit);
        }

        public <V> ScheduledFuture<V> schedule(Callable<V> task, long delay, TimeUnit unit) {
            return pool.schedule(task, delay, unit);
        }

        public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long initialDelay, long period, TimeUnit unit) {
            return pool.scheduleAtFixedRate(task, initialDelay, period, unit);
        }

        public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long initialDelay, long delay, TimeUnit unit) {
            return pool.scheduleWithFixedDelay(task, initialDelay, delay, unit);
        }
    }
}
