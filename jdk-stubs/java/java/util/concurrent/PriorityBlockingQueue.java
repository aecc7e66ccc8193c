package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Comparator;
import java.util.PriorityQueue;

/** A priority queue in which a thread can wait for an element. */
public class PriorityBlockingQueue<E> extends LockedHeap<E> implements BlockingQueue<E>, Serializable {
    public PriorityBlockingQueue() { super(new PriorityQueue<>()); }
    public PriorityBlockingQueue(int capacity) { super(new PriorityQueue<>(capacity)); }

    public PriorityBlockingQueue(int capacity, Comparator<? super E> order) {
        super(new PriorityQueue<>(capacity, order));
    }

    public PriorityBlockingQueue(Collection<? extends E> source) {
        super(source instanceof PriorityBlockingQueue<? extends E> other
                ? other.locked(() -> new PriorityQueue<E>(other.items))
                : new PriorityQueue<E>(source));
    }

    public void put(E element) { offer(element); }
    public boolean offer(E element, long timeout, TimeUnit unit) { return offer(element); }
    public Comparator<? super E> comparator() { return items.comparator(); }
}
