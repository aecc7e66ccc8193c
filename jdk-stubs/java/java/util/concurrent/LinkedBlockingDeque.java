package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Iterator;
import java.util.NoSuchElementException;
import jdk.internal.concurrent.Deadline;

/** A blocking queue with two ends, which need not have a bound. */
public class LinkedBlockingDeque<E> extends LockedQueue<E, Chain<E>> implements BlockingDeque<E>, Serializable {
    /** What is offered to this goes first, and what is polled from it was last. */
    private final Chain<E> backwards = items.backwards();

    public LinkedBlockingDeque() { this(UNBOUNDED); }
    public LinkedBlockingDeque(int capacity) { super(new Chain<>(), capacity, false); }

    public LinkedBlockingDeque(Collection<? extends E> source) {
        this();
        for (E element : source) offerAt(items, element);
    }

    public boolean offerFirst(E element) { return offerAt(backwards, element); }
    public boolean offerLast(E element) { return offerAt(items, element); }
    public void addFirst(E element) { checkAdded(offerFirst(element)); }
    public void addLast(E element) { checkAdded(offerLast(element)); }
    public boolean add(E element) { return checkAdded(offerLast(element)); }
    public void push(E element) { addFirst(element); }
    public void putFirst(E element) throws InterruptedException { putAt(backwards, element, Deadline.NEVER); }
    public void putLast(E element) throws InterruptedException { putAt(items, element, Deadline.NEVER); }

    public boolean offerFirst(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return putAt(backwards, element, Deadline.in(timeout, unit));
    }

    public boolean offerLast(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return putAt(items, element, Deadline.in(timeout, unit));
    }

    public E pollFirst() { return pollAt(items); }
    public E pollLast() { return pollAt(backwards); }
    public E removeFirst() { return present(pollFirst()); }
    public E removeLast() { return present(pollLast()); }
    public E pop() { return removeFirst(); }
    public E takeFirst() throws InterruptedException { return takeAt(items, Deadline.NEVER); }
    public E takeLast() throws InterruptedException { return takeAt(backwards, Deadline.NEVER); }

    public E pollFirst(long timeout, TimeUnit unit) throws InterruptedException {
        return takeAt(items, Deadline.in(timeout, unit));
    }

    public E pollLast(long timeout, TimeUnit unit) throws InterruptedException {
        return takeAt(backwards, Deadline.in(timeout, unit));
    }

    public E peekFirst() { return locked(items::peek); }
    public E peekLast() { return locked(backwards::peek); }
    public E getFirst() { return present(peekFirst()); }
    public E getLast() { return present(peekLast()); }
    public boolean removeFirstOccurrence(Object element) { return locked(() -> items.remove(element)); }
    public boolean removeLastOccurrence(Object element) { return locked(() -> backwards.remove(element)); }
    public Iterator<E> descendingIterator() { return iteratorFrom(backwards); }

    private static boolean checkAdded(boolean added) {
        if (!added) throw new IllegalStateException("Deque full");
        return true;
    }

    private E present(E element) {
        if (element == null) throw new NoSuchElementException();
        return element;
    }
}
