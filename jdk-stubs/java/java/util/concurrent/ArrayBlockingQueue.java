package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;

/** A first-in, first-out blocking queue of a fixed capacity. */
public class ArrayBlockingQueue<E> extends LockedQueue<E, Chain<E>> implements BlockingQueue<E>, Serializable {
    public ArrayBlockingQueue(int capacity) { this(capacity, false); }
    public ArrayBlockingQueue(int capacity, boolean fair) { super(new Chain<>(), capacity, fair); }

    public ArrayBlockingQueue(int capacity, boolean fair, Collection<? extends E> source) {
        this(capacity, fair);
        for (E element : source) {
            if (!offerAt(items, element)) throw new IllegalArgumentException();
        }
    }
}
