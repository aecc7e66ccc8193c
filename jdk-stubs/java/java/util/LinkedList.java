package java.util;

import java.io.Serializable;

/** A list in a ring of doubly linked nodes, one of which holds no element and marks both ends. */
@SuppressWarnings({"unchecked", "serial"})
public class LinkedList<E> extends AbstractSequentialList<E> implements List<E>, Deque<E>, Cloneable, Serializable {
    private static class Node<E> {
        E element;
        Node<E> next;
        Node<E> previous;
    }

    /** The counts are kept here because a list shares them with its reversed view. */
    private static final class Ends<E> extends Node<E> {
        int size;
        int changes;

        Ends() { next = previous = this; }
    }

    /** The same ring, read the other way round. */
    private static final class Backwards<E> extends LinkedList<E> {
        private final LinkedList<E> forwards;

        Backwards(LinkedList<E> forwards) {
            super(forwards.ends);
            this.forwards = forwards;
        }

        Node<E> after(Node<E> node) { return node.previous; }
        Node<E> before(Node<E> node) { return node.next; }
        void insertBefore(Node<E> node, E element) { super.insertBefore(node.next, element); }
        public LinkedList<E> reversed() { return forwards; }
        public Object clone() { return new LinkedList<>(this); }
    }

    private Ends<E> ends;

    private LinkedList(Ends<E> ends) { this.ends = ends; }
    public LinkedList() { ends = new Ends<>(); }

    public LinkedList(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    Node<E> after(Node<E> node) { return node.next; }
    Node<E> before(Node<E> node) { return node.previous; }
    int changes() { return ends.changes; }

    void insertBefore(Node<E> successor, E element) {
        Node<E> node = new Node<>();
        node.element = element;
        node.next = successor;
        node.previous = successor.previous;
        node.previous.next = node;
        successor.previous = node;
        ends.size++;
        ends.changes++;
    }

    private E unlink(Node<E> node) {
        node.previous.next = node.next;
        node.next.previous = node.previous;
        // A dead node in the old generation would otherwise keep all its successors alive.
        node.next = node.previous = null;
        ends.size--;
        ends.changes++;
        return node.element;
    }

    /** The node after a position, reached from the nearer end. */
    private Node<E> nodeAfter(int position) {
        int size = ends.size;
        checkPosition(position, size);
        Node<E> node = ends;
        if (position < size / 2) {
            for (int i = 0; i <= position; i++) node = after(node);
        } else {
            for (int i = size; i > position; i--) node = before(node);
        }
        return node;
    }

    private Node<E> nodeAt(int index) {
        if (index == ends.size) throw badPosition(index, index);
        return nodeAfter(index);
    }

    private Node<E> real(Node<E> node) {
        if (node == ends) throw new NoSuchElementException();
        return node;
    }

    public int size() { return ends.size; }
    public E get(int index) { return nodeAt(index).element; }
    public void add(int index, E element) { insertBefore(nodeAfter(index), element); }
    public E remove(int index) { return unlink(nodeAt(index)); }
    public boolean addAll(Collection<? extends E> other) { return addAll(ends.size, other); }

    public E set(int index, E element) {
        Node<E> node = nodeAt(index);
        E old = node.element;
        node.element = element;
        return old;
    }

    public boolean add(E element) {
        insertBefore(ends, element);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        Node<E> successor = nodeAfter(index);
        Object[] added = other.toArray();
        for (Object element : added) insertBefore(successor, (E) element);
        return added.length > 0;
    }

    public void clear() {
        ends.next = ends.previous = ends;
        ends.size = 0;
        ends.changes++;
    }

    public void addFirst(E element) { insertBefore(after(ends), element); }
    public void addLast(E element) { insertBefore(ends, element); }
    public E getFirst() { return real(after(ends)).element; }
    public E getLast() { return real(before(ends)).element; }
    public E peekFirst() { return after(ends).element; }
    public E peekLast() { return before(ends).element; }
    public E removeFirst() { return unlink(real(after(ends))); }
    public E removeLast() { return unlink(real(before(ends))); }
    public E pollFirst() { return ends.size == 0 ? null : unlink(after(ends)); }
    public E pollLast() { return ends.size == 0 ? null : unlink(before(ends)); }
    public boolean offer(E element) { return add(element); }
    public E peek() { return peekFirst(); }
    public E element() { return getFirst(); }
    public E poll() { return pollFirst(); }
    public E remove() { return removeFirst(); }
    public void push(E element) { addFirst(element); }
    public E pop() { return removeFirst(); }
    public boolean removeFirstOccurrence(Object element) { return remove(element); }
    public boolean removeLastOccurrence(Object element) { return Views.removeNext(descendingIterator(), element); }
    public ListIterator<E> listIterator(int index) { return new Walker(index); }
    public Iterator<E> descendingIterator() { return new Reversed.Cursor<>(this); }
    public LinkedList<E> reversed() { return new Backwards<>(this); }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public Object clone() {
        try {
            LinkedList<E> copy = (LinkedList<E>) super.clone();
            copy.ends = new Ends<>();
            for (E element : this) copy.insertBefore(copy.ends, element);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    private final class Walker implements ListIterator<E> {
        private Node<E> ahead;
        private Node<E> current;
        private int position;
        private int expected = ends.changes;

        Walker(int position) {
            ahead = nodeAfter(position);
            this.position = position;
        }

        public boolean hasNext() { return position < ends.size; }
        public boolean hasPrevious() { return position > 0; }
        public int nextIndex() { return position; }
        public int previousIndex() { return position - 1; }
        public void set(E element) { current().element = element; }

        public E next() {
            checkUnchanged(expected);
            current = real(ahead);
            ahead = after(ahead);
            position++;
            return current.element;
        }

        public E previous() {
            checkUnchanged(expected);
            current = ahead = real(before(ahead));
            position--;
            return current.element;
        }

        public void remove() {
            checkUnchanged(expected);
            if (current() == ahead) ahead = after(ahead);
            else position--;
            unlink(current);
            current = null;
            expected++;
        }

        public void add(E element) {
            checkUnchanged(expected);
            insertBefore(ahead, element);
            position++;
            current = null;
            expected++;
        }

        private Node<E> current() {
            if (current == null) throw new IllegalStateException();
            checkUnchanged(expected);
            return current;
        }
    }
}
