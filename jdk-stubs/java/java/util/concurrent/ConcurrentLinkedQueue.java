package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractQueue;
import java.util.Collection;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Queue;
import java.util.Spliterator;
import java.util.Spliterators;
import jdk.internal.misc.Unsafe;
import static jdk.internal.misc.Unsafe.UNSAFE;

/**
 * A first-in, first-out queue that takes no lock, after Michael and Scott. An element is added by a compare-and-set of
 * the last node's link, and removed by one that empties its node. Empty nodes are unlinked by whoever passes them.
 */
public class ConcurrentLinkedQueue<E> extends AbstractQueue<E> implements Queue<E>, Serializable {
    private static final long ELEMENT = Unsafe.fieldOffset(Node.class, "element");
    private static final long NEXT = Unsafe.fieldOffset(Node.class, "next");

    private static final class Node<E> {
        volatile E element;
        volatile Node<E> next;

        boolean claim(E expected) { return UNSAFE.compareAndSetReference(this, ELEMENT, expected, null); }

        boolean link(Node<E> expected, Node<E> node) {
            return UNSAFE.compareAndSetReference(this, NEXT, expected, node);
        }
    }

    /** Always empty. */
    private final transient Node<E> head = new Node<>();
    /** A node from which the last can be reached. */
    private transient volatile Node<E> tail = head;

    public ConcurrentLinkedQueue() {}

    public ConcurrentLinkedQueue(Collection<? extends E> source) {
        for (E element : source) append(element);
    }

    public boolean offer(E element) {
        append(element);
        return true;
    }

    private void append(E element) {
        Node<E> node = new Node<>();
        node.element = Objects.requireNonNull(element);
        Node<E> last = tail;
        while (!last.link(null, node)) last = last.next;
        tail = node;
    }

    /** The next node that had an element, or null. The last node is never unlinked, since others append to it. */
    private Node<E> fullAfter(Node<E> previous) {
        Node<E> first = previous.next;
        Node<E> node = first;
        while (node != null && node.element == null && node.next != null) node = node.next;
        if (node != first) previous.link(first, node);
        if (node == null || node.element != null) return node;
        // It was emptied, or is the last. In the first case there may be more.
        return node.next == null ? null : fullAfter(previous);
    }

    public E poll() {
        for (Node<E> node = fullAfter(head); node != null; node = fullAfter(head)) {
            E element = node.element;
            if (element != null && node.claim(element)) return element;
        }
        return null;
    }

    public E peek() { return new Walker().promised; }
    public boolean isEmpty() { return fullAfter(head) == null; }
    public Iterator<E> iterator() { return new Walker(); }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.NONNULL | Spliterator.CONCURRENT);
    }

    public int size() {
        int count = 0;
        for (Node<E> node = fullAfter(head); node != null; node = fullAfter(node)) count++;
        return count;
    }

    public boolean remove(Object unwanted) {
        for (Node<E> node = fullAfter(head); node != null && unwanted != null; node = fullAfter(node)) {
            E element = node.element;
            if (element != null && unwanted.equals(element) && node.claim(element)) return true;
        }
        return false;
    }

    private final class Walker implements Iterator<E> {
        private Node<E> ahead = head;
        /** Once hasNext has said yes, the element is due even if it is removed. */
        private E promised;
        private Node<E> current;

        Walker() { lookAhead(); }

        private void lookAhead() {
            do {
                ahead = fullAfter(ahead);
                promised = ahead == null ? null : ahead.element;
            } while (ahead != null && promised == null);
        }

        public boolean hasNext() { return promised != null; }

        public E next() {
            E element = promised;
            if (element == null) throw new NoSuchElementException();
            current = ahead;
            lookAhead();
            return element;
        }

        public void remove() {
            if (current == null) throw new IllegalStateException();
            current.element = null;
            current = null;
        }
    }
}
