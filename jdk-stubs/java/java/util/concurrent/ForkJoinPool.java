package java.util.concurrent;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import jdk.internal.concurrent.Deadline;

/**
 * A pool for tasks that split themselves. Each thread keeps the tasks that it forks and works on the newest. One that
 * has none steals another's oldest, which is likely the largest.
 */
public class ForkJoinPool extends AbstractExecutorService {
    public interface ForkJoinWorkerThreadFactory {
        ForkJoinWorkerThread newThread(ForkJoinPool pool);
    }

    /** A wait during which the pool may want another thread in place of the waiting one. */
    public interface ManagedBlocker {
        boolean block() throws InterruptedException;
        boolean isReleasable();
    }

    public static final ForkJoinWorkerThreadFactory defaultForkJoinWorkerThreadFactory = pool -> {
        ForkJoinWorkerThread thread = new ForkJoinWorkerThread(pool);
        thread.setContextClassLoader(ClassLoader.getSystemClassLoader());
        return thread;
    };

    private static final int MAX_PARALLELISM = 0x7FFF;
    private static final long IDLE_SECONDS = 60;
    private static final long POLL_NANOS = 1_000_000;
    private static final AtomicInteger POOLS_MADE = new AtomicInteger();
    private static final ForkJoinPool COMMON =
            new ForkJoinPool(commonParallelism(), defaultForkJoinWorkerThreadFactory, null, false, true);

    final String threadPrefix;
    final AtomicInteger threadsMade = new AtomicInteger();
    private final int parallelism;
    private final ForkJoinWorkerThreadFactory factory;
    private final Thread.UncaughtExceptionHandler handler;
    private final boolean oldestFirst;
    private final TaskDeque submitted = new TaskDeque();
    private final AtomicLong steals = new AtomicLong();

    /** Guards the changes of the fields below. */
    private final ReentrantLock lock = new ReentrantLock();
    private final Condition workArrived = lock.newCondition();
    private final Condition quiet = lock.newCondition();
    private final List<ForkJoinWorkerThread> workers = new CopyOnWriteArrayList<>();
    private volatile int idle;
    private volatile int blocked;
    private volatile boolean shutDown;
    private volatile boolean stopped;

    public ForkJoinPool() { this(Runtime.getRuntime().availableProcessors()); }
    public ForkJoinPool(int parallelism) { this(parallelism, defaultForkJoinWorkerThreadFactory, null, false); }

    public ForkJoinPool(int parallelism, ForkJoinWorkerThreadFactory factory, Thread.UncaughtExceptionHandler handler,
            boolean asyncMode) {
        this(parallelism, factory, handler, asyncMode, false);
    }

    private ForkJoinPool(int parallelism, ForkJoinWorkerThreadFactory factory, Thread.UncaughtExceptionHandler handler,
            boolean asyncMode, boolean common) {
        if (parallelism <= 0 || parallelism > MAX_PARALLELISM) throw new IllegalArgumentException();
        this.parallelism = parallelism;
        this.factory = Objects.requireNonNull(factory);
        this.handler = handler;
        oldestFirst = asyncMode;
        threadPrefix = "ForkJoinPool" + (common ? ".commonPool" : "-" + POOLS_MADE.incrementAndGet()) + "-worker-";
    }

    private static int commonParallelism() {
        int spare = Runtime.getRuntime().availableProcessors() - 1;
        int wanted = Integer.getInteger("java.util.concurrent.ForkJoinPool.common.parallelism", spare);
        return Math.max(1, Math.min(wanted, MAX_PARALLELISM));
    }

    public static ForkJoinPool commonPool() { return COMMON; }
    public static int getCommonPoolParallelism() { return COMMON.parallelism; }

    // Taking tasks on

    public <T> T invoke(ForkJoinTask<T> task) { return push(task).join(); }
    public void execute(ForkJoinTask<?> task) { push(task); }
    public <T> ForkJoinTask<T> submit(ForkJoinTask<T> task) { return push(task); }
    public <T> ForkJoinTask<T> submit(Callable<T> task) { return push(ForkJoinTask.adapt(task)); }
    public <T> ForkJoinTask<T> submit(Runnable task, T result) { return push(ForkJoinTask.adapt(task, result)); }

    public void execute(Runnable task) {
        if (task instanceof ForkJoinTask<?> own) push(own);
        else push(ForkJoinTask.unwatched(task));
    }

    public ForkJoinTask<?> submit(Runnable task) {
        if (task instanceof ForkJoinTask<?> own) return push(own);
        return push(ForkJoinTask.adapt(task));
    }

    protected <T> RunnableFuture<T> newTaskFor(Callable<T> body) { return new ForkJoinTask.Adapter<>(body); }

    protected <T> RunnableFuture<T> newTaskFor(Runnable body, T result) {
        return newTaskFor(Executors.callable(body, result));
    }

    public <T> List<Future<T>> invokeAll(Collection<? extends Callable<T>> tasks) {
        List<ForkJoinTask<T>> started = new ArrayList<>();
        for (Callable<T> task : tasks) started.add(submit(task));
        started.forEach(ForkJoinTask::quietlyJoin);
        return new ArrayList<>(started);
    }

    final <T> ForkJoinTask<T> push(ForkJoinTask<T> task) {
        Objects.requireNonNull(task);
        ForkJoinWorkerThread worker = ForkJoinWorkerThread.current();
        if (worker != null && worker.getPool() == this) {
            worker.forked.add(task);
            if (idle > 0 || isShortOfThreads()) locked(this::findThread);
            return task;
        }
        locked(() -> {
            if (shutDown) throw new RejectedExecutionException();
            submitted.add(task);
            findThread();
        });
        return task;
    }

    /** Whether a thread outside the pool may run the task that it waits for. */
    static boolean isOpenToAll(TaskDeque deque) { return deque == COMMON.submitted; }

    private void locked(Runnable action) {
        lock.lock();
        try {
            action.run();
        } finally {
            lock.unlock();
        }
    }

    // The threads

    private boolean isShortOfThreads() { return workers.size() - blocked < parallelism; }

    private void findThread() {
        if (lock.hasWaiters(workArrived)) {
            workArrived.signal();
        } else if (isShortOfThreads() && !stopped) {
            ForkJoinWorkerThread worker = factory.newThread(this);
            if (worker == null) return;
            // It cannot retire before it is listed, since that takes the lock.
            worker.start();
            workers.add(worker);
        }
    }

    final void work(ForkJoinWorkerThread worker) {
        while (true) {
            ForkJoinTask<?> task = findTask(worker);
            if (task == null && !awaitWork(worker)) return;
            if (task == null) continue;
            if (stopped) task.cancel(false);
            else task.runHere();
        }
    }

    private ForkJoinTask<?> findTask(ForkJoinWorkerThread worker) {
        ForkJoinTask<?> task = oldestFirst ? worker.forked.takeOldest() : worker.forked.takeNewest();
        if (task != null) return task;
        for (Iterator<ForkJoinWorkerThread> victims = workers.iterator(); task == null && victims.hasNext(); ) {
            task = victims.next().forked.takeOldest();
        }
        if (task == null) task = submitted.takeOldest();
        if (task != null) steals.incrementAndGet();
        return task;
    }

    private boolean hasTasks() { return hasQueuedSubmissions() || getQueuedTaskCount() > 0; }

    /** Returns false if the worker is to end. It counts as idle before it looks, so a forking thread cannot miss it. */
    private boolean awaitWork(ForkJoinWorkerThread worker) {
        Deadline retirement = Deadline.in(IDLE_SECONDS, TimeUnit.SECONDS);
        lock.lock();
        idle++;
        try {
            while (!hasTasks()) {
                if (idle == workers.size()) becomeQuiet();
                if (stopped || retirement.hasPassed()) {
                    workers.remove(worker);
                    return false;
                }
                try {
                    retirement.await(workArrived);
                } catch (InterruptedException meantForATask) {
                    // The loop looks at the pool's state again.
                }
            }
            return true;
        } finally {
            idle--;
            lock.unlock();
        }
    }

    private void becomeQuiet() {
        quiet.signalAll();
        if (!shutDown) return;
        stopped = true;
        workArrived.signalAll();
    }

    /** If a task has killed the worker, others take on what it had forked. */
    final void workerEnded(ForkJoinWorkerThread worker) {
        locked(() -> {
            workers.remove(worker);
            for (ForkJoinTask<?> task; (task = worker.forked.takeOldest()) != null; ) submitted.add(task);
            if (hasTasks()) findThread();
            else if (idle == workers.size()) becomeQuiet();
        });
    }

    public static void managedBlock(ManagedBlocker blocker) throws InterruptedException {
        if (blocker.isReleasable()) return;
        countBlocked(1);
        try {
            while (!blocker.isReleasable() && !blocker.block()) continue;
        } finally {
            countBlocked(-1);
        }
    }

    /** If the current thread is a pool's, that pool may have one more while this one waits. */
    static void countBlocked(int change) {
        ForkJoinWorkerThread worker = ForkJoinWorkerThread.current();
        if (worker == null) return;
        ForkJoinPool pool = worker.getPool();
        pool.locked(() -> {
            pool.blocked += change;
            if (change > 0 && pool.hasTasks()) pool.findThread();
        });
    }

    // The end, which for the common pool never comes

    public void shutdown() {
        if (this == COMMON) return;
        locked(() -> {
            shutDown = true;
            if (isQuiescent()) becomeQuiet();
        });
    }

    public List<Runnable> shutdownNow() {
        if (this == COMMON) return List.of();
        locked(() -> {
            shutDown = true;
            becomeQuiet();
            cancelAll(submitted);
            for (ForkJoinWorkerThread worker : workers) {
                cancelAll(worker.forked);
                worker.interrupt();
            }
        });
        return List.of();
    }

    private static void cancelAll(TaskDeque tasks) {
        for (ForkJoinTask<?> task; (task = tasks.takeOldest()) != null; ) task.cancel(false);
    }

    public void close() {
        if (this != COMMON) super.close();
    }

    public boolean isShutdown() { return shutDown; }
    public boolean isTerminating() { return stopped && !workers.isEmpty(); }
    public boolean isTerminated() { return stopped && workers.isEmpty(); }
    public boolean isQuiescent() { return idle == workers.size() && !hasTasks(); }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        BooleanSupplier goal = this == COMMON ? this::isQuiescent : this::isTerminated;
        return awaitUntil(goal, Deadline.in(timeout, unit)) && this != COMMON;
    }

    public boolean awaitQuiescence(long timeout, TimeUnit unit) {
        if (ForkJoinTask.getPool() == this) return workUntilAlone(Deadline.in(timeout, unit));
        try {
            return awaitUntil(this::isQuiescent, Deadline.in(timeout, unit));
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** For one of the pool's own threads, the pool is quiet when there are no tasks and all the others are idle. */
    private boolean workUntilAlone(Deadline deadline) {
        while (hasTasks() || getActiveThreadCount() > 1) {
            if (deadline.hasPassed()) return false;
            ForkJoinTask<?> task = findTask(ForkJoinWorkerThread.current());
            if (task != null) task.runHere();
            else LockSupport.parkNanos(this, POLL_NANOS);
        }
        return true;
    }

    private boolean awaitUntil(BooleanSupplier goal, Deadline deadline) throws InterruptedException {
        lock.lock();
        try {
            while (!goal.getAsBoolean()) {
                if (!deadline.await(quiet)) return false;
            }
            return true;
        } finally {
            lock.unlock();
        }
    }

    // Settings and statistics

    public int getParallelism() { return parallelism; }
    public ForkJoinWorkerThreadFactory getFactory() { return factory; }
    public Thread.UncaughtExceptionHandler getUncaughtExceptionHandler() { return handler; }
    public boolean getAsyncMode() { return oldestFirst; }
    public int getPoolSize() { return workers.size(); }
    public int getActiveThreadCount() { return Math.max(workers.size() - idle, 0); }
    public int getRunningThreadCount() { return Math.max(getActiveThreadCount() - blocked, 0); }
    public long getStealCount() { return steals.get(); }
    public int getQueuedSubmissionCount() { return submitted.size(); }
    public boolean hasQueuedSubmissions() { return submitted.size() > 0; }

    public long getQueuedTaskCount() {
        long count = 0;
        for (ForkJoinWorkerThread worker : workers) count += worker.forked.size();
        return count;
    }

    public String toString() {
        String state = isTerminated() ? "Terminated" : stopped ? "Terminating" : shutDown ? "Shutting down" : "Running";
        return super.toString() + "[" + state + ", parallelism = " + parallelism + ", size = " + getPoolSize()
                + ", active = " + getActiveThreadCount() + ", running = " + getRunningThreadCount()
                + ", steals = " + getStealCount() + ", tasks = " + getQueuedTaskCount()
                + ", submissions = " + getQueuedSubmissionCount() + "]";
    }
}
