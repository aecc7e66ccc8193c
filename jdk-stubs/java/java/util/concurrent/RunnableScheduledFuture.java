package java.util.concurrent;

/** A scheduled task, as its pool sees it. */
public interface RunnableScheduledFuture<V> extends RunnableFuture<V>, ScheduledFuture<V> {
    boolean isPeriodic();
}
