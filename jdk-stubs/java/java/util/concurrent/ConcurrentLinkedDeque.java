package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.Objects;
import java.util.Spliterator;

/** A thread-safe deque with no bound. This one takes a lock. */
public class ConcurrentLinkedDeque<E> extends AbstractCollection<E> implements Deque<E>, Serializable {
    private final LinkedBlockingDeque<E> items;

    public ConcurrentLinkedDeque() { items = new LinkedBlockingDeque<>(); }
    public ConcurrentLinkedDeque(Collection<? extends E> source) { items = new LinkedBlockingDeque<>(source); }

    public boolean add(E element) { return items.add(element); }
    public boolean addAll(Collection<? extends E> other) { return items.addAll(other == this ? items : other); }
    public void addFirst(E element) { items.addFirst(element); }
    public void addLast(E element) { items.addLast(element); }
    public boolean offer(E element) { return items.offer(element); }
    public boolean offerFirst(E element) { return items.offerFirst(element); }
    public boolean offerLast(E element) { return items.offerLast(element); }
    public void push(E element) { items.push(element); }

    public E remove() { return items.remove(); }
    public E removeFirst() { return items.removeFirst(); }
    public E removeLast() { return items.removeLast(); }
    public E poll() { return items.poll(); }
    public E pollFirst() { return items.pollFirst(); }
    public E pollLast() { return items.pollLast(); }
    public E pop() { return items.pop(); }
    public boolean remove(Object element) { return removeFirstOccurrence(element); }
    public boolean removeFirstOccurrence(Object element) { return items.remove(Objects.requireNonNull(element)); }

    public boolean removeLastOccurrence(Object element) {
        return items.removeLastOccurrence(Objects.requireNonNull(element));
    }

    public E element() { return items.element(); }
    public E getFirst() { return items.getFirst(); }
    public E getLast() { return items.getLast(); }
    public E peek() { return items.peek(); }
    public E peekFirst() { return items.peekFirst(); }
    public E peekLast() { return items.peekLast(); }
    public int size() { return items.size(); }
    public Iterator<E> iterator() { return items.iterator(); }
    public Iterator<E> descendingIterator() { return items.descendingIterator(); }
    public Spliterator<E> spliterator() { return items.spliterator(); }
}
