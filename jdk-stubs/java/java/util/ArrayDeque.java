package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A deque in a circular array whose length is a power of two. Free slots hold null, which no element is. */
@SuppressWarnings({"unchecked", "serial"})
public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    private Object[] slots;
    private int head;
    private int size;

    public ArrayDeque() { slots = new Object[16]; }
    public ArrayDeque(int capacity) { slots = new Object[HashMap.powerOfTwoFor(capacity)]; }

    public ArrayDeque(Collection<? extends E> source) {
        this(source.size());
        for (E element : source) addLast(element);
    }

    private int slot(int index) { return head + index & slots.length - 1; }

    private void grow() {
        if (size == 1 << 30) throw new IllegalStateException("Sorry, deque too big");
        Object[] larger = new Object[2 * size];
        System.arraycopy(slots, head, larger, head, size - head);
        System.arraycopy(slots, 0, larger, size, head);
        slots = larger;
    }

    public void addFirst(E element) {
        if (element == null) throw new NullPointerException();
        if (size == slots.length) grow();
        slots[head = slot(-1)] = element;
        size++;
    }

    public void addLast(E element) {
        if (element == null) throw new NullPointerException();
        if (size == slots.length) grow();
        slots[slot(size++)] = element;
    }

    public E pollFirst() {
        Object element = slots[head];
        if (element == null) return null;
        slots[head] = null;
        head = slot(1);
        size--;
        return (E) element;
    }

    public E pollLast() {
        if (size == 0) return null;
        int last = slot(--size);
        Object element = slots[last];
        slots[last] = null;
        return (E) element;
    }

    public boolean offerFirst(E element) {
        addFirst(element);
        return true;
    }

    public boolean offerLast(E element) {
        addLast(element);
        return true;
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public E peekFirst() { return (E) slots[head]; }
    public E peekLast() { return (E) slots[slot(size - 1)]; }
    public E getFirst() { return Views.present(peekFirst()); }
    public E getLast() { return Views.present(peekLast()); }
    public E removeFirst() { return Views.present(pollFirst()); }
    public E removeLast() { return Views.present(pollLast()); }
    public boolean add(E element) { return offerLast(element); }
    public boolean offer(E element) { return offerLast(element); }
    public E peek() { return peekFirst(); }
    public E element() { return getFirst(); }
    public E poll() { return pollFirst(); }
    public E remove() { return removeFirst(); }
    public void push(E element) { addFirst(element); }
    public E pop() { return removeFirst(); }
    public boolean removeFirstOccurrence(Object element) { return remove(element); }
    public boolean removeLastOccurrence(Object element) { return Views.removeNext(descendingIterator(), element); }
    public Iterator<E> iterator() { return new Walker(head, 1); }
    public Iterator<E> descendingIterator() { return new Walker(slot(size - 1), -1); }

    public void clear() {
        for (; size > 0; size--) slots[slot(size - 1)] = null;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        ArrayList<E> kept = new ArrayList<>(this);
        if (!kept.removeIf(filter)) return false;
        clear();
        for (E element : kept) slots[slot(size++)] = element;
        return true;
    }

    boolean removeByMembership(Collection<?> other, boolean member) {
        return removeIf(element -> other.contains(element) == member);
    }

    public ArrayDeque<E> clone() {
        try {
            ArrayDeque<E> copy = (ArrayDeque<E>) super.clone();
            copy.slots = slots.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    /** Visits as many elements as there were at its start; a change shows only when it meets a free slot. */
    public Spliterator<E> spliterator() { return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.NONNULL); }

    private final class Walker implements Iterator<E> {
        private final int step;
        private int ahead;
        private int remaining = size;
        private boolean removable;

        Walker(int start, int step) {
            ahead = start;
            this.step = step;
        }

        public boolean hasNext() { return remaining > 0; }

        public E next() {
            if (remaining == 0) throw new NoSuchElementException();
            Object element = slots[ahead];
            if (element == null) throw new ConcurrentModificationException();
            ahead = ahead + step & slots.length - 1;
            remaining--;
            removable = true;
            return (E) element;
        }

        /** Closes the gap from the nearer end. */
        public void remove() {
            if (!removable) throw new IllegalStateException();
            removable = false;
            int mask = slots.length - 1;
            int index = ahead - step - head & mask;
            if (index >= size) throw new ConcurrentModificationException();
            boolean fromFront = index < size / 2;
            if (fromFront) {
                for (int i = index; i > 0; i--) slots[slot(i)] = slots[slot(i - 1)];
                pollFirst();
            } else {
                for (int i = index + 1; i < size; i++) slots[slot(i - 1)] = slots[slot(i)];
                pollLast();
            }
            if (fromFront == step < 0) ahead = ahead - step & mask;
        }
    }
}
