package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** A binary heap in an array: the children of slot i are in slots 2i + 1 and 2i + 2. */
@SuppressWarnings({"unchecked", "serial"})
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    private final Comparator<? super E> comparator;
    private E[] heap;
    private int size;
    private int changes;

    public PriorityQueue() { this(11, null); }
    public PriorityQueue(int capacity) { this(capacity, null); }
    public PriorityQueue(Comparator<? super E> comparator) { this(11, comparator); }
    public PriorityQueue(PriorityQueue<? extends E> source) { this((Collection<? extends E>) source); }
    public PriorityQueue(SortedSet<? extends E> source) { this((Collection<? extends E>) source); }

    public PriorityQueue(int capacity, Comparator<? super E> comparator) {
        if (capacity < 1) throw new IllegalArgumentException();
        heap = (E[]) new Object[capacity];
        this.comparator = comparator;
    }

    public PriorityQueue(Collection<? extends E> source) {
        Comparator<?> order = null;
        if (source instanceof SortedSet<?> set) order = set.comparator();
        else if (source instanceof PriorityQueue<?> queue) order = queue.comparator();
        comparator = (Comparator<? super E>) order;
        rebuild(source.toArray());
    }

    private void rebuild(Object[] elements) {
        for (Object element : elements) Objects.requireNonNull(element);
        size = elements.length;
        heap = (E[]) Arrays.copyOf(elements, Math.max(size, 1), Object[].class);
        for (int i = size / 2 - 1; i >= 0; i--) sink(i, heap[i]);
        changes++;
    }

    private int compare(E a, E b) {
        return comparator == null ? ((Comparable<E>) a).compareTo(b) : comparator.compare(a, b);
    }

    /** Places an element at the free slot {@code hole} or above it, and returns where. */
    private int rise(int hole, E element) {
        E[] heap = this.heap;
        while (hole > 0) {
            int parent = hole - 1 >> 1;
            if (compare(element, heap[parent]) >= 0) break;
            heap[hole] = heap[parent];
            hole = parent;
        }
        heap[hole] = element;
        return hole;
    }

    /** Places an element at the free slot {@code hole} or below it, and returns where. */
    private int sink(int hole, E element) {
        E[] heap = this.heap;
        for (int end = size, firstLeaf = end >> 1; hole < firstLeaf; ) {
            int child = 2 * hole + 1;
            if (child + 1 < end && compare(heap[child], heap[child + 1]) > 0) child++;
            if (compare(element, heap[child]) <= 0) break;
            heap[hole] = heap[child];
            hole = child;
        }
        heap[hole] = element;
        return hole;
    }

    public Comparator<? super E> comparator() { return comparator; }
    public int size() { return size; }
    public E peek() { return heap[0]; }
    public boolean add(E element) { return offer(element); }
    public Object[] toArray() { return Arrays.copyOf(heap, size); }
    public Iterator<E> iterator() { return new Walker(); }

    public boolean offer(E element) {
        if (element == null) throw new NullPointerException();
        if (size == heap.length) heap = Arrays.copyOf(heap, Arrays.grownLength(size, size + 2));
        // Even a first element, which is compared with nothing, must be comparable.
        rise(size, comparator == null ? (E) (Comparable<E>) element : element);
        size++;
        changes++;
        return true;
    }

    public E poll() {
        E least = heap[0];
        if (least != null) removeAt(0);
        return least;
    }

    /** Fills a slot with the last element; returns that element if it rose to an earlier slot. */
    private E removeAt(int index) {
        changes++;
        E last = heap[--size];
        heap[size] = null;
        return index < size && sink(index, last) == index && rise(index, last) < index ? last : null;
    }

    public void clear() {
        Arrays.fill(heap, 0, size, null);
        size = 0;
        changes++;
    }

    public boolean removeIf(Predicate<? super E> filter) {
        int expected = changes;
        ArrayList<E> kept = new ArrayList<>(this);
        boolean changed = kept.removeIf(filter);
        if (changes != expected) throw new ConcurrentModificationException();
        if (changed) rebuild(kept.toArray());
        return changed;
    }

    boolean removeByMembership(Collection<?> other, boolean member) {
        return removeIf(element -> other.contains(element) == member);
    }

    public Spliterator<E> spliterator() { return Spliterators.spliterator(this, Spliterator.NONNULL); }

    private final class Walker implements Iterator<E> {
        private int position;
        private int expected = changes;
        private E current;
        /** Elements that a removal moved behind the position; they are visited at the end. */
        private ArrayDeque<E> skipped;
        private boolean pastHeap;

        public boolean hasNext() { return position < size || skipped != null && !skipped.isEmpty(); }

        public E next() {
            if (changes != expected) throw new ConcurrentModificationException();
            if (!hasNext()) throw new NoSuchElementException();
            pastHeap = position >= size;
            return current = pastHeap ? skipped.poll() : heap[position++];
        }

        public void remove() {
            if (changes != expected) throw new ConcurrentModificationException();
            if (current == null) throw new IllegalStateException();
            if (pastHeap) {
                int index = 0;
                while (heap[index] != current) index++;
                removeAt(index);
            } else {
                E risen = removeAt(position - 1);
                if (risen == null) {
                    position--;
                } else {
                    if (skipped == null) skipped = new ArrayDeque<>();
                    skipped.add(risen);
                }
            }
            current = null;
            expected = changes;
        }
    }
}
