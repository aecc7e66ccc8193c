package java.util.concurrent;

import java.util.concurrent.atomic.AtomicLong;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

/** A pool whose queue is a {@link DelayQueue}. A periodic task goes back into it after each run. */
public class ScheduledThreadPoolExecutor extends ThreadPoolExecutor implements ScheduledExecutorService {
    private static final long KEEP_ALIVE_MILLIS = 10;
    /** About 146 years. With no longer delay, the difference of two times cannot overflow. */
    private static final long LONGEST_DELAY = Long.MAX_VALUE / 2;
    /** Of two tasks that are due at once, the older goes first. */
    private static final AtomicLong TASKS_MADE = new AtomicLong();

    private enum Repetition { NONE, FIXED_RATE, FIXED_DELAY }

    private volatile boolean periodicOutliveShutdown;
    private volatile boolean delayedOutliveShutdown = true;
    private volatile boolean removeOnCancel;

    public ScheduledThreadPoolExecutor(int core) { this(core, Executors.defaultThreadFactory(), new AbortPolicy()); }
    public ScheduledThreadPoolExecutor(int core, ThreadFactory factory) { this(core, factory, new AbortPolicy()); }

    public ScheduledThreadPoolExecutor(int core, RejectedExecutionHandler handler) {
        this(core, Executors.defaultThreadFactory(), handler);
    }

    public ScheduledThreadPoolExecutor(int core, ThreadFactory factory, RejectedExecutionHandler handler) {
        super(core, Integer.MAX_VALUE, KEEP_ALIVE_MILLIS, TimeUnit.MILLISECONDS, newQueue(), factory, handler);
    }

    @SuppressWarnings("unchecked")
    private static BlockingQueue<Runnable> newQueue() {
        BlockingQueue<?> queue = new DelayQueue<RunnableScheduledFuture<?>>();
        return (BlockingQueue<Runnable>) queue;
    }

    private final class Task<V> extends FutureTask<V> implements RunnableScheduledFuture<V> {
        private final long number = TASKS_MADE.getAndIncrement();
        private final Repetition repetition;
        private final long period;
        private volatile long due;
        /** What stands for it in the queue: itself, unless decorateTask says otherwise. */
        RunnableScheduledFuture<V> queued;

        Task(Callable<V> body, long delay, Repetition repetition, long period) {
            super(body);
            this.repetition = repetition;
            this.period = Math.min(period, LONGEST_DELAY);
            due = System.nanoTime() + Math.max(0, Math.min(delay, LONGEST_DELAY));
        }

        public boolean isPeriodic() { return repetition != Repetition.NONE; }
        public long getDelay(TimeUnit unit) { return unit.convert(due - System.nanoTime(), NANOSECONDS); }

        public int compareTo(Delayed other) {
            if (!(other instanceof Task<?> that)) {
                return Long.compare(getDelay(NANOSECONDS), other.getDelay(NANOSECONDS));
            }
            return due != that.due ? Long.signum(due - that.due) : Long.compare(number, that.number);
        }

        public boolean cancel(boolean mayInterrupt) {
            boolean cancelled = super.cancel(mayInterrupt);
            if (cancelled && removeOnCancel) remove(queued);
            return cancelled;
        }

        public void run() {
            if (!isWanted(this)) {
                cancel(false);
            } else if (!isPeriodic()) {
                super.run();
            } else if (runAndReset()) {
                due = (repetition == Repetition.FIXED_RATE ? due : System.nanoTime()) + period;
                enqueue(queued);
            }
        }
    }

    /** Whether the task may still run, given the pool's stage and its policies. */
    private boolean isWanted(RunnableScheduledFuture<?> task) {
        if (!isShutdown()) return true;
        if (isStopped()) return false;
        return task.isPeriodic() ? periodicOutliveShutdown : delayedOutliveShutdown || task.getDelay(NANOSECONDS) <= 0;
    }

    /** It looks at the stage afterwards, or a shutdown might just miss the task. */
    private void enqueue(RunnableScheduledFuture<?> task) {
        getQueue().add(task);
        if (!isWanted(task) && remove(task)) task.cancel(false);
        else startWorker(null, Math.max(getCorePoolSize(), 1));
    }

    void dropTasksAtShutdown() {
        for (Object queued : getQueue().toArray()) {
            RunnableScheduledFuture<?> task = (RunnableScheduledFuture<?>) queued;
            if ((task.isCancelled() || !isWanted(task)) && remove(task)) task.cancel(false);
        }
    }

    private <V> ScheduledFuture<V> accept(Task<V> task, RunnableScheduledFuture<V> decorated) {
        task.queued = decorated;
        if (isShutdown()) reject(decorated);
        else enqueue(decorated);
        return decorated;
    }

    protected <V> RunnableScheduledFuture<V> decorateTask(Runnable body, RunnableScheduledFuture<V> task) {
        return task;
    }

    protected <V> RunnableScheduledFuture<V> decorateTask(Callable<V> body, RunnableScheduledFuture<V> task) {
        return task;
    }

    public <V> ScheduledFuture<V> schedule(Callable<V> body, long delay, TimeUnit unit) {
        Task<V> task = new Task<>(body, unit.toNanos(delay), Repetition.NONE, 0);
        return accept(task, decorateTask(body, task));
    }

    public ScheduledFuture<?> schedule(Runnable body, long delay, TimeUnit unit) {
        return schedule(body, delay, Repetition.NONE, 0, unit);
    }

    public ScheduledFuture<?> scheduleAtFixedRate(Runnable body, long initialDelay, long period, TimeUnit unit) {
        return schedule(body, initialDelay, Repetition.FIXED_RATE, period, unit);
    }

    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable body, long initialDelay, long delay, TimeUnit unit) {
        return schedule(body, initialDelay, Repetition.FIXED_DELAY, delay, unit);
    }

    private ScheduledFuture<?> schedule(Runnable body, long delay, Repetition repetition, long period, TimeUnit unit) {
        Task<Object> task = new Task<>(Executors.callable(body), unit.toNanos(delay), repetition, unit.toNanos(period));
        if (task.isPeriodic() && period <= 0) throw new IllegalArgumentException();
        return accept(task, decorateTask(body, task));
    }

    public void execute(Runnable task) { schedule(task, 0, NANOSECONDS); }
    public Future<?> submit(Runnable task) { return schedule(task, 0, NANOSECONDS); }

    public <T> Future<T> submit(Runnable task, T result) {
        return schedule(Executors.callable(task, result), 0, NANOSECONDS);
    }

    public <T> Future<T> submit(Callable<T> task) { return schedule(task, 0, NANOSECONDS); }

    public boolean getContinueExistingPeriodicTasksAfterShutdownPolicy() { return periodicOutliveShutdown; }
    public boolean getExecuteExistingDelayedTasksAfterShutdownPolicy() { return delayedOutliveShutdown; }
    public boolean getRemoveOnCancelPolicy() { return removeOnCancel; }
    public void setRemoveOnCancelPolicy(boolean remove) { removeOnCancel = remove; }

    public void setContinueExistingPeriodicTasksAfterShutdownPolicy(boolean goOn) {
        periodicOutliveShutdown = goOn;
        if (isShutdown()) dropTasksAtShutdown();
    }

    public void setExecuteExistingDelayedTasksAfterShutdownPolicy(boolean goOn) {
        delayedOutliveShutdown = goOn;
        if (isShutdown()) dropTasksAtShutdown();
    }
}
