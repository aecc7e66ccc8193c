package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;

/** A first-in, first-out blocking queue, which need not have a bound. */
public class LinkedBlockingQueue<E> extends LockedQueue<E, Chain<E>> implements BlockingQueue<E>, Serializable {
    public LinkedBlockingQueue() { this(UNBOUNDED); }
    public LinkedBlockingQueue(int capacity) { super(new Chain<>(), capacity, false); }

    public LinkedBlockingQueue(Collection<? extends E> source) {
        this();
        for (E element : source) offerAt(items, element);
    }
}
