package java.util.concurrent;

import java.util.Collection;
import java.util.PriorityQueue;
import jdk.internal.concurrent.Deadline;

/** A priority queue that gives out an element only when its delay has run out. */
public class DelayQueue<E extends Delayed> extends LockedHeap<E> implements BlockingQueue<E> {
    public DelayQueue() { super(new PriorityQueue<>()); }

    public DelayQueue(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public boolean add(E element) { return offer(element); }
    public boolean offer(E element) { return super.offer(element); }
    public void put(E element) { offer(element); }
    public boolean offer(E element, long timeout, TimeUnit unit) { return offer(element); }
    // These are here for their erasure, which is Delayed.
    public E peek() { return super.peek(); }
    public E poll() { return super.poll(); }
    public E take() throws InterruptedException { return super.take(); }
    public E poll(long timeout, TimeUnit unit) throws InterruptedException { return super.poll(timeout, unit); }

    /** Every taker sleeps until the head is due, so a new head concerns them all. */
    void insert(PriorityQueue<E> end, E element) {
        end.offer(element);
        if (end.peek() == element) notEmpty.signalAll();
    }

    boolean isHeadReady() { return !items.isEmpty() && items.peek().getDelay(TimeUnit.NANOSECONDS) <= 0; }

    boolean awaitHead(Deadline deadline) throws InterruptedException {
        long delay = items.isEmpty() ? Long.MAX_VALUE : items.peek().getDelay(TimeUnit.NANOSECONDS);
        if (delay >= deadline.nanosLeft()) return deadline.await(notEmpty);
        notEmpty.awaitNanos(delay);
        return true;
    }
}
