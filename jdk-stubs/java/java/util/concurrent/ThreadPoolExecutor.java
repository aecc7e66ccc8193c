package java.util.concurrent;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import jdk.internal.concurrent.Deadline;

/**
 * Threads that take tasks from a queue.
 *
 * <p>A new task gets a new thread while there are fewer than the core size. After that it is queued. If the queue is
 * full it gets a new thread all the same, up to the maximum size, and beyond that it is rejected.
 */
public class ThreadPoolExecutor extends AbstractExecutorService {
    /** The stages of a pool's life, which only rise. SHUT_DOWN still empties the queue, and STOPPED does not. */
    private static final int RUNNING = 0, SHUT_DOWN = 1, STOPPED = 2, TERMINATING = 3, TERMINATED = 4;

    private final BlockingQueue<Runnable> queue;
    private final CountDownLatch termination = new CountDownLatch(1);
    /** Its monitor guards the set and the changes of the four fields below. Queuing and taking a task do without. */
    private final Set<Worker> workers = new LinkedHashSet<>();
    private volatile int stage = RUNNING;
    private volatile int poolSize;
    private volatile int largestPoolSize;
    private long completedByFormerWorkers;

    private volatile int corePoolSize;
    private volatile int maximumPoolSize;
    private volatile long keepAliveNanos;
    private volatile boolean coreThreadsTimeOut;
    private volatile ThreadFactory factory;
    private volatile RejectedExecutionHandler handler;

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue) {
        this(core, maximum, keepAlive, unit, queue, Executors.defaultThreadFactory(), new AbortPolicy());
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
            ThreadFactory factory) {
        this(core, maximum, keepAlive, unit, queue, factory, new AbortPolicy());
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
            RejectedExecutionHandler handler) {
        this(core, maximum, keepAlive, unit, queue, Executors.defaultThreadFactory(), handler);
    }

    public ThreadPoolExecutor(int core, int maximum, long keepAlive, TimeUnit unit, BlockingQueue<Runnable> queue,
            ThreadFactory factory, RejectedExecutionHandler handler) {
        checkSizes(core, maximum);
        if (keepAlive < 0) throw new IllegalArgumentException();
        corePoolSize = core;
        maximumPoolSize = maximum;
        keepAliveNanos = unit.toNanos(keepAlive);
        this.queue = Objects.requireNonNull(queue);
        this.factory = Objects.requireNonNull(factory);
        this.handler = Objects.requireNonNull(handler);
    }

    private static void checkSizes(int core, int maximum) {
        if (core < 0 || maximum <= 0 || maximum < core) throw new IllegalArgumentException();
    }

    // Taking tasks on

    public void execute(Runnable task) {
        Objects.requireNonNull(task);
        if (startWorker(task, corePoolSize)) return;
        if (stage == RUNNING && queue.offer(task)) {
            // The pool may have been shut down, or have lost its last thread, since we looked.
            if (stage != RUNNING && remove(task)) reject(task);
            else startWorker(null, 1);
        } else if (!startWorker(task, maximumPoolSize)) {
            reject(task);
        }
    }

    final void reject(Runnable task) { handler.rejectedExecution(task, this); }

    /** Starts a thread if there are fewer than the limit. Once the pool is shut down, only to empty the queue. */
    final boolean startWorker(Runnable firstTask, int limit) {
        if (poolSize >= limit) return false;
        synchronized (workers) {
            if (poolSize >= limit || (firstTask == null ? isFinished() : stage != RUNNING)) return false;
            Worker worker = new Worker(firstTask);
            worker.thread = factory.newThread(worker);
            if (worker.thread == null) return false;
            workers.add(worker);
            poolSize++;
            try {
                worker.thread.start();
            } catch (RuntimeException | Error failure) {
                forget(worker);
                throw failure;
            }
            largestPoolSize = Math.max(largestPoolSize, poolSize);
            return true;
        }
    }

    public boolean prestartCoreThread() { return startWorker(null, corePoolSize); }

    public int prestartAllCoreThreads() {
        int started = 0;
        while (startWorker(null, corePoolSize)) started++;
        return started;
    }

    // The threads

    private final class Worker implements Runnable {
        Thread thread;
        Runnable firstTask;
        /** Set under the worker's monitor, so that an interrupt meant for an idle worker never reaches a task. */
        volatile boolean busy;
        volatile long completed;

        Worker(Runnable firstTask) {
            this.firstTask = firstTask;
            busy = firstTask != null;
        }

        public void run() {
            boolean died = true;
            try {
                while (runNextTask()) continue;
                died = false;
            } finally {
                workerEnded(this, died);
            }
        }

        private boolean runNextTask() {
            Runnable task = firstTask != null ? firstTask : nextTask(this);
            firstTask = null;
            if (task == null) return false;
            synchronized (this) {
                busy = true;
            }
            // A task starts interrupted if and only if the pool has been stopped.
            Thread.interrupted();
            if (stage >= STOPPED) thread.interrupt();
            try {
                runWithHooks(task);
            } finally {
                completed++;
                busy = false;
            }
            return true;
        }

        synchronized void wakeIfIdle() {
            if (!busy) thread.interrupt();
        }
    }

    private void runWithHooks(Runnable task) {
        beforeExecute(Thread.currentThread(), task);
        try {
            task.run();
        } catch (Throwable thrown) {
            afterExecute(task, thrown);
            throw thrown;
        }
        afterExecute(task, null);
    }

    protected void beforeExecute(Thread thread, Runnable task) {}
    protected void afterExecute(Runnable task, Throwable thrown) {}
    protected void terminated() {}

    private int sizeToKeep() { return coreThreadsTimeOut ? 0 : corePoolSize; }

    /** Whether no thread will be given another task. */
    private boolean isFinished() { return stage >= STOPPED || stage == SHUT_DOWN && queue.isEmpty(); }

    /** Waits for a task. Null ends the worker. */
    private Runnable nextTask(Worker worker) {
        boolean timedOut = false;
        while (!isFinished() && !retire(worker, timedOut ? sizeToKeep() : maximumPoolSize)) {
            try {
                boolean isSpare = poolSize > sizeToKeep();
                Runnable task = isSpare ? queue.poll(keepAliveNanos, TimeUnit.NANOSECONDS) : queue.take();
                if (task != null) return task;
                timedOut = true;
            } catch (InterruptedException settingsChanged) {
                timedOut = false;
            }
        }
        return null;
    }

    /** Takes the worker off the books if there are more than the limit. The last one stays while tasks are queued. */
    private boolean retire(Worker worker, int limit) {
        if (poolSize <= limit) return false;
        synchronized (workers) {
            if (poolSize <= limit || poolSize == 1 && !queue.isEmpty()) return false;
            forget(worker);
            return true;
        }
    }

    private void forget(Worker worker) {
        if (!workers.remove(worker)) return;
        poolSize--;
        completedByFormerWorkers += worker.completed;
    }

    private void workerEnded(Worker worker, boolean died) {
        synchronized (workers) {
            forget(worker);
        }
        terminateIfDone();
        if (died) startWorker(null, maximumPoolSize);
        // A task may have been queued just as the last worker retired.
        else if (!queue.isEmpty()) startWorker(null, 1);
    }

    private void wakeIdleWorkers() {
        synchronized (workers) {
            for (Worker worker : workers) worker.wakeIfIdle();
        }
    }

    // The end

    public void shutdown() {
        synchronized (workers) {
            stage = Math.max(stage, SHUT_DOWN);
            wakeIdleWorkers();
        }
        dropTasksAtShutdown();
        terminateIfDone();
    }

    void dropTasksAtShutdown() {}

    public List<Runnable> shutdownNow() {
        List<Runnable> unstarted = new ArrayList<>();
        synchronized (workers) {
            stage = Math.max(stage, STOPPED);
            for (Worker worker : workers) worker.thread.interrupt();
            queue.drainTo(unstarted);
            // A queue of delayed tasks does not drain those that are not due.
            for (Runnable task : queue.toArray(new Runnable[0])) {
                if (queue.remove(task)) unstarted.add(task);
            }
        }
        terminateIfDone();
        return unstarted;
    }

    /** Called after whatever may have left a pool that is shut down with no tasks, or with no threads. */
    final void terminateIfDone() {
        if (!isFinished()) return;
        synchronized (workers) {
            if (stage >= TERMINATING) return;
            if (poolSize > 0) {
                // Some may have been waiting for the task that another one took.
                wakeIdleWorkers();
                return;
            }
            stage = TERMINATING;
        }
        try {
            terminated();
        } finally {
            stage = TERMINATED;
            termination.countDown();
        }
    }

    public boolean isShutdown() { return stage != RUNNING; }
    final boolean isStopped() { return stage >= STOPPED; }
    public boolean isTerminating() { return stage != RUNNING && stage != TERMINATED; }
    public boolean isTerminated() { return stage == TERMINATED; }

    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return termination.awaitBy(Deadline.in(timeout, unit)) || stage == TERMINATED;
    }

    // The queue

    public BlockingQueue<Runnable> getQueue() { return queue; }

    public boolean remove(Runnable task) {
        boolean removed = queue.remove(task);
        terminateIfDone();
        return removed;
    }

    public void purge() {
        queue.removeIf(task -> task instanceof Future<?> future && future.isCancelled());
        terminateIfDone();
    }

    // Settings

    public int getCorePoolSize() { return corePoolSize; }
    public int getMaximumPoolSize() { return maximumPoolSize; }
    public long getKeepAliveTime(TimeUnit unit) { return unit.convert(keepAliveNanos, TimeUnit.NANOSECONDS); }
    public boolean allowsCoreThreadTimeOut() { return coreThreadsTimeOut; }
    public ThreadFactory getThreadFactory() { return factory; }
    public RejectedExecutionHandler getRejectedExecutionHandler() { return handler; }
    public void setThreadFactory(ThreadFactory factory) { this.factory = Objects.requireNonNull(factory); }
    public void setRejectedExecutionHandler(RejectedExecutionHandler next) { handler = Objects.requireNonNull(next); }

    public void setCorePoolSize(int size) {
        checkSizes(size, maximumPoolSize);
        corePoolSize = size;
        if (poolSize > size) wakeIdleWorkers();
        for (int waiting = queue.size(); waiting > 0 && startWorker(null, size); waiting--) continue;
    }

    public void setMaximumPoolSize(int size) {
        checkSizes(corePoolSize, size);
        maximumPoolSize = size;
        if (poolSize > size) wakeIdleWorkers();
    }

    public void setKeepAliveTime(long time, TimeUnit unit) {
        if (time < 0) throw new IllegalArgumentException();
        checkKeepAlive(time, coreThreadsTimeOut);
        keepAliveNanos = unit.toNanos(time);
        wakeIdleWorkers();
    }

    public void allowCoreThreadTimeOut(boolean allowed) {
        checkKeepAlive(keepAliveNanos, allowed);
        coreThreadsTimeOut = allowed;
        wakeIdleWorkers();
    }

    private static void checkKeepAlive(long time, boolean forCoreThreads) {
        if (time == 0 && forCoreThreads) {
            throw new IllegalArgumentException("Core threads must have nonzero keep alive times");
        }
    }

    // Statistics

    public int getPoolSize() { return poolSize; }
    public int getLargestPoolSize() { return largestPoolSize; }
    public long getTaskCount() { return getCompletedTaskCount() + getActiveCount() + queue.size(); }

    public int getActiveCount() {
        synchronized (workers) {
            int count = 0;
            for (Worker worker : workers) count += worker.busy ? 1 : 0;
            return count;
        }
    }

    public long getCompletedTaskCount() {
        synchronized (workers) {
            long count = completedByFormerWorkers;
            for (Worker worker : workers) count += worker.completed;
            return count;
        }
    }

    public String toString() {
        String state = stage == RUNNING ? "Running" : stage == TERMINATED ? "Terminated" : "Shutting down";
        return super.toString() + "[" + state + ", pool size = " + poolSize + ", active threads = " + getActiveCount()
                + ", queued tasks = " + queue.size() + ", completed tasks = " + getCompletedTaskCount() + "]";
    }

    // What may become of a rejected task

    public static class AbortPolicy implements RejectedExecutionHandler {
        public AbortPolicy() {}

        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            throw new RejectedExecutionException("Task " + task + " rejected from " + pool);
        }
    }

    public static class CallerRunsPolicy implements RejectedExecutionHandler {
        public CallerRunsPolicy() {}

        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (!pool.isShutdown()) task.run();
        }
    }

    public static class DiscardPolicy implements RejectedExecutionHandler {
        public DiscardPolicy() {}

        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {}
    }

    public static class DiscardOldestPolicy implements RejectedExecutionHandler {
        public DiscardOldestPolicy() {}

        public void rejectedExecution(Runnable task, ThreadPoolExecutor pool) {
            if (pool.isShutdown()) return;
            pool.getQueue().poll();
            pool.execute(task);
        }
    }
}
