package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.RandomAccess;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A list that is never changed in place: each write publishes a changed copy, so readers and iterators need no lock.
 */
public class CopyOnWriteArrayList<E> extends AbstractCollection<E>
        implements List<E>, RandomAccess, Cloneable, Serializable {
    private Object lock = new Object();
    private volatile ArrayList<E> elements;

    public CopyOnWriteArrayList() { elements = new ArrayList<>(); }
    public CopyOnWriteArrayList(Collection<? extends E> source) { elements = new ArrayList<>(source); }
    public CopyOnWriteArrayList(E[] source) { this(Arrays.asList(source)); }

    /** If the change throws, the list stays as it was. */
    private <T> T write(Function<ArrayList<E>, T> change) {
        synchronized (lock) {
            ArrayList<E> copy = new ArrayList<>(elements);
            T result = change.apply(copy);
            elements = copy;
            return result;
        }
    }

    private void change(Consumer<ArrayList<E>> change) {
        write(copy -> {
            change.accept(copy);
            return null;
        });
    }

    /** In the words and with the class of an array's own check. */
    private static int checkIndex(int index, List<?> list) {
        if (index >= 0 && index < list.size()) return index;
        throw new ArrayIndexOutOfBoundsException("Index " + index + " out of bounds for length " + list.size());
    }

    private static <E> E elementAt(List<E> list, int index) { return list.get(checkIndex(index, list)); }

    public int size() { return elements.size(); }
    public E get(int index) { return elementAt(elements, index); }
    public int indexOf(Object element) { return elements.indexOf(element); }
    public int lastIndexOf(Object element) { return elements.lastIndexOf(element); }
    public Object[] toArray() { return elements.toArray(); }
    public <T> T[] toArray(T[] array) { return elements.toArray(array); }
    public boolean equals(Object other) { return other == this || elements.equals(other); }
    public int hashCode() { return elements.hashCode(); }
    public Iterator<E> iterator() { return listIterator(0); }
    public ListIterator<E> listIterator() { return listIterator(0); }

    public ListIterator<E> listIterator(int index) {
        return Collections.unmodifiableList(elements).listIterator(index);
    }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(toArray(), Spliterator.IMMUTABLE | Spliterator.ORDERED);
    }

    public boolean add(E element) { return write(copy -> copy.add(element)); }
    public void add(int index, E element) { change(copy -> copy.add(index, element)); }
    public boolean addAll(Collection<? extends E> other) { return write(copy -> copy.addAll(other)); }
    public boolean addAll(int index, Collection<? extends E> other) { return write(copy -> copy.addAll(index, other)); }
    public boolean addIfAbsent(E element) { return write(copy -> !copy.contains(element) && copy.add(element)); }
    public E set(int index, E element) { return write(copy -> copy.set(checkIndex(index, copy), element)); }
    public E remove(int index) { return write(copy -> copy.remove(checkIndex(index, copy))); }
    public boolean remove(Object element) { return write(copy -> copy.remove(element)); }
    public boolean removeAll(Collection<?> other) { return removeIf(other::contains); }
    public boolean retainAll(Collection<?> other) { return removeIf(Predicate.not(other::contains)); }
    public boolean removeIf(Predicate<? super E> filter) { return write(copy -> copy.removeIf(filter)); }
    public void replaceAll(UnaryOperator<E> operator) { change(copy -> copy.replaceAll(operator)); }
    public void sort(Comparator<? super E> order) { change(copy -> copy.sort(order)); }
    public void clear() { change(ArrayList::clear); }

    public int addAllAbsent(Collection<? extends E> other) {
        return write(copy -> {
            int before = copy.size();
            for (E element : other) {
                if (!copy.contains(element)) copy.add(element);
            }
            return copy.size() - before;
        });
    }

    public Object clone() {
        try {
            CopyOnWriteArrayList<?> twin = (CopyOnWriteArrayList<?>) super.clone();
            twin.lock = new Object();
            return twin;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    public List<E> subList(int from, int to) {
        ArrayList<E> present = elements;
        if (from < 0 || to > present.size() || from > to) throw new IndexOutOfBoundsException();
        return new Window(present, from, to);
    }

    /** Good for as long as every change to the list goes through it. */
    private final class Window extends AbstractList<E> implements RandomAccess {
        private ArrayList<E> expected;
        private final int from;
        private int to;

        Window(ArrayList<E> expected, int from, int to) {
            this.expected = expected;
            this.from = from;
            this.to = to;
        }

        private List<E> partOf(ArrayList<E> whole) {
            if (elements != expected) throw new ConcurrentModificationException();
            return whole.subList(from, to);
        }

        private <T> T writePart(Function<List<E>, T> change) {
            return write(copy -> {
                List<E> part = partOf(copy);
                T result = change.apply(part);
                expected = copy;
                to = from + part.size();
                return result;
            });
        }

        public int size() { return partOf(expected).size(); }
        public E get(int index) { return partOf(expected).get(index); }
        public E set(int index, E element) { return writePart(part -> part.set(index, element)); }

        public void add(int index, E element) {
            writePart(part -> part.addAll(index, Collections.singletonList(element)));
        }

        public E remove(int index) { return writePart(part -> part.remove(index)); }
    }
}
