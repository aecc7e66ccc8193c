package java.util;

import java.io.Serializable;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A list in an array, whose methods hold its lock. */
@SuppressWarnings("unchecked")
public class Vector<E> extends AbstractList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    protected Object[] elementData;
    protected int elementCount;
    /** By how much a full array grows. If this is not positive, it doubles. */
    protected int capacityIncrement;

    public Vector() { this(10); }
    public Vector(int capacity) { this(capacity, 0); }

    public Vector(int capacity, int capacityIncrement) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elementData = new Object[capacity];
        this.capacityIncrement = capacityIncrement;
    }

    public Vector(Collection<? extends E> source) {
        Object[] array = source.toArray();
        elementCount = array.length;
        elementData = Arrays.copyOf(array, elementCount, Object[].class);
    }

    public synchronized int size() { return elementCount; }
    public synchronized boolean isEmpty() { return elementCount == 0; }
    public synchronized int capacity() { return elementData.length; }
    public synchronized void copyInto(Object[] array) { System.arraycopy(elementData, 0, array, 0, elementCount); }
    public synchronized Object[] toArray() { return Arrays.copyOf(elementData, elementCount); }
    public synchronized <T> T[] toArray(T[] array) { return super.toArray(array); }

    public synchronized void trimToSize() {
        modCount++;
        elementData = Arrays.copyOf(elementData, elementCount);
    }

    public synchronized void ensureCapacity(int capacity) {
        if (capacity <= 0) return;
        modCount++;
        reserve(capacity);
    }

    private void reserve(int needed) {
        int length = elementData.length;
        if (needed < 0) throw new OutOfMemoryError("Required array length is too large");
        if (needed <= length) return;
        long preferred = (long) length + (capacityIncrement > 0 ? capacityIncrement : length);
        elementData = Arrays.copyOf(elementData, Math.max(needed, (int) Math.min(preferred, Integer.MAX_VALUE - 8)));
    }

    public synchronized void setSize(int size) {
        if (size < 0) throw new ArrayIndexOutOfBoundsException(Objects.badIndex(size, elementData.length).getMessage());
        if (size > elementCount) openGap(elementCount, size - elementCount);
        else closeGap(size, elementCount);
    }

    private void openGap(int index, int width) {
        modCount++;
        reserve(elementCount + width);
        int moved = elementCount - index;
        if (moved != 0) System.arraycopy(elementData, index, elementData, index + width, moved);
        elementCount += width;
    }

    private void closeGap(int from, int to) {
        modCount++;
        int end = elementCount;
        if (to != end) System.arraycopy(elementData, to, elementData, from, end - to);
        elementCount = end - (to - from);
        for (int i = elementCount; i < end; i++) elementData[i] = null;
    }

    // The methods of Java 1.0 and those of List word a bad index differently. The array refuses a negative one.

    private int elementIndex(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index + " >= " + elementCount);
        return index;
    }

    private int listIndex(int index) {
        if (index >= elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return index;
    }

    public synchronized E get(int index) { return (E) elementData[listIndex(index)]; }
    public synchronized E elementAt(int index) { return (E) elementData[elementIndex(index)]; }
    public synchronized E firstElement() { return (E) elementData[Views.firstIndex(this)]; }
    public synchronized E lastElement() { return (E) elementData[Views.lastIndex(this)]; }
    public synchronized void setElementAt(E element, int index) { elementData[elementIndex(index)] = element; }

    public synchronized E set(int index, E element) {
        Object old = elementData[listIndex(index)];
        elementData[index] = element;
        return (E) old;
    }

    public boolean contains(Object element) { return indexOf(element, 0) >= 0; }
    public int indexOf(Object element) { return indexOf(element, 0); }
    public synchronized int lastIndexOf(Object element) { return lastIndexOf(element, elementCount - 1); }

    public synchronized int indexOf(Object element, int from) {
        for (int i = from; i < elementCount; i++) {
            if (Objects.equals(element, elementData[i])) return i;
        }
        return -1;
    }

    public synchronized int lastIndexOf(Object element, int from) {
        if (from >= elementCount) throw new IndexOutOfBoundsException(from + " >= " + elementCount);
        for (int i = from; i >= 0; i--) {
            if (Objects.equals(element, elementData[i])) return i;
        }
        return -1;
    }

    private void insert(int index, E element) {
        openGap(index, 1);
        elementData[index] = element;
    }

    public synchronized void addElement(E element) { insert(elementCount, element); }
    public void add(int index, E element) { insertElementAt(element, index); }

    public synchronized boolean add(E element) {
        insert(elementCount, element);
        return true;
    }

    public synchronized void insertElementAt(E element, int index) {
        if (index > elementCount) throw new ArrayIndexOutOfBoundsException(index + " > " + elementCount);
        insert(index, element);
    }

    public boolean addAll(Collection<? extends E> other) {
        // The other's lock is taken first and alone, so that two vectors can be added to each other.
        Object[] added = other.toArray();
        synchronized (this) { return insertAll(elementCount, added); }
    }

    public synchronized boolean addAll(int index, Collection<? extends E> other) {
        if (index < 0 || index > elementCount) throw new ArrayIndexOutOfBoundsException(index);
        return insertAll(index, other.toArray());
    }

    private boolean insertAll(int index, Object[] added) {
        openGap(index, added.length);
        System.arraycopy(added, 0, elementData, index, added.length);
        return added.length > 0;
    }

    public boolean remove(Object element) { return removeElement(element); }
    public void clear() { removeAllElements(); }
    public synchronized void removeAllElements() { closeGap(0, elementCount); }
    protected synchronized void removeRange(int from, int to) { closeGap(from, to); }

    public synchronized E remove(int index) {
        Object old = elementData[listIndex(index)];
        closeGap(index, index + 1);
        return (E) old;
    }

    public synchronized void removeElementAt(int index) {
        if (elementIndex(index) < 0) throw new ArrayIndexOutOfBoundsException(index);
        closeGap(index, index + 1);
    }

    public synchronized boolean removeElement(Object element) {
        modCount++;
        int index = indexOf(element);
        if (index >= 0) removeElementAt(index);
        return index >= 0;
    }

    boolean removeByMembership(Collection<?> other, boolean member) {
        return removeIf(element -> other.contains(element) == member);
    }

    public synchronized boolean removeIf(Predicate<? super E> filter) {
        int expected = modCount;
        ArrayList<E> kept = new ArrayList<>(this);
        boolean changed = kept.removeIf(filter);
        checkUnchanged(expected);
        if (!changed) return false;
        kept.toArray(elementData);
        closeGap(kept.size(), elementCount);
        return true;
    }

    public synchronized void forEach(Consumer<? super E> action) {
        Objects.requireNonNull(action);
        int expected = modCount;
        for (int i = 0; i < elementCount && modCount == expected; i++) action.accept((E) elementData[i]);
        checkUnchanged(expected);
    }

    public synchronized void replaceAll(UnaryOperator<E> operator) {
        super.replaceAll(operator);
        modCount++;
    }

    public synchronized void sort(Comparator<? super E> order) {
        int expected = modCount;
        Arrays.sort((E[]) elementData, 0, elementCount, order);
        checkUnchanged(expected);
        modCount++;
    }

    public synchronized boolean containsAll(Collection<?> other) { return super.containsAll(other); }
    public synchronized boolean equals(Object other) { return super.equals(other); }
    public synchronized int hashCode() { return super.hashCode(); }
    public synchronized String toString() { return super.toString(); }
    public synchronized List<E> subList(int from, int to) { return Locked.list(super.subList(from, to), this); }
    public synchronized Iterator<E> iterator() { return new LockingCursor(0); }

    public synchronized ListIterator<E> listIterator(int index) {
        if (index < 0 || index > elementCount) throw new IndexOutOfBoundsException("Index: " + index);
        return new LockingCursor(index);
    }

    /** Unlike an iterator, it does not mind changes. */
    public Enumeration<E> elements() {
        return new Enumeration<>() {
            private int position;

            public boolean hasMoreElements() { return position < size(); }

            public E nextElement() {
                synchronized (Vector.this) {
                    if (position >= elementCount) throw new NoSuchElementException("Vector Enumeration");
                    return (E) elementData[position++];
                }
            }
        };
    }

    public synchronized Object clone() {
        try {
            Vector<E> copy = (Vector<E>) super.clone();
            copy.elementData = Arrays.copyOf(elementData, elementCount);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    private final class LockingCursor extends Cursor {
        LockingCursor(int position) { super(position); }
        public E next() { synchronized (Vector.this) { return super.next(); } }
        public E previous() { synchronized (Vector.this) { return super.previous(); } }
        public void remove() { synchronized (Vector.this) { super.remove(); } }
        public void set(E element) { synchronized (Vector.this) { super.set(element); } }
        public void add(E element) { synchronized (Vector.this) { super.add(element); } }
    }
}
