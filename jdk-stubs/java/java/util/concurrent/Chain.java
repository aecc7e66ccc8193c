package java.util.concurrent;

import java.util.AbstractQueue;
import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * A doubly linked queue whose iterators survive any change. It is not thread-safe: a {@link LockedQueue} guards it.
 *
 * <p>The nodes and one empty node form a ring. {@link #backwards} is the same ring, seen from its other end.
 */
final class Chain<E> extends AbstractQueue<E> {
    private static final class Node<E> {
        /** Null once the node is removed, and in the ring's empty node. */
        E element;
        Node<E> before;
        Node<E> after;
    }

    /** The empty node, which lies after the last and before the first. */
    private final Node<E> ends;
    /** In an array, so that both directions share it. */
    private final int[] size;
    private final boolean forwards;

    Chain() {
        this(new Node<>(), new int[1], true);
        ends.before = ends;
        ends.after = ends;
    }

    private Chain(Node<E> ends, int[] size, boolean forwards) {
        this.ends = ends;
        this.size = size;
        this.forwards = forwards;
    }

    Chain<E> backwards() { return new Chain<>(ends, size, !forwards); }

    private Node<E> next(Node<E> node) { return forwards ? node.after : node.before; }

    public int size() { return size[0]; }
    public E peek() { return next(ends).element; }

    public boolean offer(E element) {
        Node<E> node = new Node<>();
        node.element = element;
        node.before = forwards ? ends.before : ends;
        node.after = node.before.after;
        node.before.after = node;
        node.after.before = node;
        size[0]++;
        return true;
    }

    public E poll() {
        Node<E> first = next(ends);
        E element = first.element;
        unlink(first);
        return element;
    }

    /**
     * A removed node keeps its links, for an iterator that stands on it. At an end it keeps only the one that leads
     * out, or a dead node in the old generation would keep all later ones alive. Null then means "start again".
     */
    private void unlink(Node<E> node) {
        if (node.element == null) return;
        node.element = null;
        node.before.after = node.after;
        node.after.before = node.before;
        if (node.before == ends) node.after = null;
        else if (node.after == ends) node.before = null;
        size[0]--;
    }

    /** The next node that is still in the queue, or the empty one. */
    private Node<E> survivorAfter(Node<E> node) {
        do {
            node = next(node) != null ? next(node) : next(ends);
        } while (node != ends && node.element == null);
        return node;
    }

    public Iterator<E> iterator() {
        return new Iterator<>() {
            private Node<E> ahead = survivorAfter(ends);
            /** Once hasNext has said yes, the element is due even if it is removed. */
            private E promised = ahead.element;
            private Node<E> current;

            public boolean hasNext() { return promised != null; }

            public E next() {
                E element = promised;
                if (element == null) throw new NoSuchElementException();
                current = ahead;
                ahead = survivorAfter(current);
                promised = ahead.element;
                return element;
            }

            public void remove() {
                if (current == null) throw new IllegalStateException();
                unlink(current);
                current = null;
            }
        };
    }
}
