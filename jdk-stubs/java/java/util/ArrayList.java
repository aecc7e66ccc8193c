package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A list in an array that grows by half when it is full. */
@SuppressWarnings({"unchecked", "serial"})
public class ArrayList<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private static final Object[] NONE = {};

    private Object[] elements;
    private int size;

    public ArrayList() { elements = NONE; }

    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elements = new Object[capacity];
    }

    public ArrayList(Collection<? extends E> source) {
        Object[] array = source.toArray();
        size = array.length;
        elements = source.getClass() == ArrayList.class ? array : Arrays.copyOf(array, size, Object[].class);
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean contains(Object element) { return indexOf(element) >= 0; }
    public Iterator<E> iterator() { return new Itr<>(this); }
    public Spliterator<E> spliterator() { return new Source(0, -1, 0); }
    public Object[] toArray() { return Arrays.copyOf(elements, size); }

    public E get(int index) {
        if (index >= size || index < 0) throw badIndex(index);
        return (E) elements[index];
    }

    public E set(int index, E element) {
        if (index >= size || index < 0) throw badIndex(index);
        Object old = elements[index];
        elements[index] = element;
        return (E) old;
    }

    private IndexOutOfBoundsException badIndex(int index) { return Objects.badIndex(index, size); }

    public boolean add(E element) {
        int end = size;
        if (end == elements.length) grow(end + 1);
        elements[end] = element;
        size = end + 1;
        modCount++;
        return true;
    }

    public void add(int index, E element) {
        openGap(checkPosition(index, size), 1);
        elements[index] = element;
    }

    public boolean addAll(Collection<? extends E> other) { return insert(size, other.toArray()); }

    public boolean addAll(int index, Collection<? extends E> other) {
        return insert(checkPosition(index, size), other.toArray());
    }

    private boolean insert(int index, Object[] added) {
        openGap(index, added.length);
        System.arraycopy(added, 0, elements, index, added.length);
        return added.length > 0;
    }

    private void openGap(int index, int width) {
        if (width > elements.length - size) grow(size + width);
        if (index < size) System.arraycopy(elements, index, elements, index + width, size - index);
        size += width;
        modCount++;
    }

    private void grow(int needed) {
        Object[] larger = new Object[elements == NONE ? Math.max(10, needed) : Arrays.grownLength(elements.length, needed)];
        if (size > 0) System.arraycopy(elements, 0, larger, 0, size);
        elements = larger;
    }

    public void ensureCapacity(int capacity) {
        if (capacity > elements.length) grow(capacity);
    }

    public void trimToSize() { elements = Arrays.copyOf(elements, size); }

    public E remove(int index) {
        if (index >= size || index < 0) throw badIndex(index);
        Object old = elements[index];
        closeGap(index, index + 1);
        return (E) old;
    }

    public boolean remove(Object element) {
        int index = find(element);
        if (index >= 0) closeGap(index, index + 1);
        return index >= 0;
    }

    public void clear() { closeGap(0, size); }

    protected void removeRange(int from, int to) {
        if (from > to) throw new IndexOutOfBoundsException("From Index: " + from + " > To Index: " + to);
        closeGap(from, to);
    }

    private void closeGap(int from, int to) {
        Object[] array = elements;
        int end = size;
        if (to != end) System.arraycopy(array, to, array, from, end - to);
        size = end - (to - from);
        for (int i = size; i < end; i++) array[i] = null;
        modCount++;
    }

    public boolean removeIf(Predicate<? super E> filter) { return removeMatching(Objects.requireNonNull(filter)); }

    boolean removeByMembership(Collection<?> other, boolean member) {
        return removeMatching(element -> other.contains(element) == member);
    }

    /** Tests every element before moving any, since the filter may read the list or throw. */
    private boolean removeMatching(Predicate<? super E> filter) {
        int expected = modCount;
        Object[] array = elements;
        boolean[] doomed = new boolean[size];
        for (int i = 0; i < doomed.length; i++) doomed[i] = filter.test((E) array[i]);
        checkUnchanged(expected);
        int kept = 0;
        for (int i = 0; i < doomed.length; i++) {
            if (!doomed[i]) array[kept++] = array[i];
        }
        if (kept == size) return false;
        closeGap(kept, size);
        return true;
    }

    public int indexOf(Object element) { return find(element); }

    private int find(Object element) {
        Object[] array = elements;
        for (int i = 0, end = size; i < end; i++) {
            if (element == null ? array[i] == null : element.equals(array[i])) return i;
        }
        return -1;
    }

    public <T> T[] toArray(T[] array) {
        if (array.length < size) return (T[]) Arrays.copyOf(elements, size, array.getClass());
        System.arraycopy(elements, 0, array, 0, size);
        if (array.length > size) array[size] = null;
        return array;
    }

    public void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (int i = 0; i < size && modCount == expected; i++) action.accept((E) elements[i]);
        checkUnchanged(expected);
    }

    public void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        int expected = modCount;
        Object[] array = elements;
        for (int i = 0; i < size && modCount == expected; i++) array[i] = operator.apply((E) array[i]);
        checkUnchanged(expected);
        modCount++;
    }

    public void sort(Comparator<? super E> order) {
        int expected = modCount;
        Arrays.sort((E[]) elements, 0, size, order);
        checkUnchanged(expected);
        modCount++;
    }

    public Object clone() {
        try {
            ArrayList<E> copy = (ArrayList<E>) super.clone();
            copy.elements = Arrays.copyOf(elements, size);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    private static final class Itr<E> implements Iterator<E> {
        private final ArrayList<E> list;
        private int position;
        private int expected;
        private boolean removable;

        Itr(ArrayList<E> list) {
            this.list = list;
            expected = list.modCount;
        }

        public boolean hasNext() { return position != list.size; }

        public E next() {
            ArrayList<E> list = this.list;
            int index = position;
            if (list.modCount != expected) throw new ConcurrentModificationException();
            if (index >= list.size) throw new NoSuchElementException();
            position = index + 1;
            removable = true;
            return (E) list.elements[index];
        }

        public void remove() {
            if (!removable) throw new IllegalStateException();
            list.checkUnchanged(expected);
            list.remove(--position);
            removable = false;
            expected = list.modCount;
        }
    }

    /** It notices a change to the list only after it has given out the elements that were asked for. */
    private final class Source implements Spliterator<E> {
        private int position;
        /** It is -1 until the first use, so that the list may change up to then. */
        private int end;
        private int expected;

        Source(int position, int end, int expected) {
            this.position = position;
            this.end = end;
            this.expected = expected;
        }

        private int end() {
            if (end < 0) {
                end = size;
                expected = modCount;
            }
            return end;
        }

        public int characteristics() { return ORDERED | SIZED | SUBSIZED; }
        public long estimateSize() { return end() - position; }

        public Spliterator<E> trySplit() {
            int from = position;
            position = from + end() >>> 1;
            return position == from ? null : new Source(from, position, expected);
        }

        public boolean tryAdvance(Consumer<? super E> action) {
            Objects.requireNonNull(action);
            if (position == end()) return false;
            action.accept((E) elements[position++]);
            checkUnchanged(expected);
            return true;
        }

        public void forEachRemaining(Consumer<? super E> action) {
            Objects.requireNonNull(action);
            Object[] array = elements;
            int from = position;
            position = end();
            if (end > array.length) throw new ConcurrentModificationException();
            for (int i = from, to = end; i < to; i++) action.accept((E) array[i]);
            checkUnchanged(expected);
        }
    }
}
