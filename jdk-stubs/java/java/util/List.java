package java.util;

import java.util.function.UnaryOperator;

/** A collection whose elements have indexes. */
public interface List<E> extends SequencedCollection<E> {
    E get(int index);
    E set(int index, E element);
    void add(int index, E element);
    boolean addAll(int index, Collection<? extends E> other);
    E remove(int index);
    int indexOf(Object element);
    int lastIndexOf(Object element);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    List<E> subList(int from, int to);
    default Spliterator<E> spliterator() { return Spliterators.spliterator(this, Spliterator.ORDERED); }

    default void replaceAll(UnaryOperator<E> operator) {
        Objects.requireNonNull(operator);
        for (ListIterator<E> cursor = listIterator(); cursor.hasNext(); ) cursor.set(operator.apply(cursor.next()));
    }

    @SuppressWarnings("unchecked")
    default void sort(Comparator<? super E> order) {
        E[] sorted = (E[]) toArray();
        Arrays.sort(sorted, order);
        Collections.overwrite(this, sorted);
    }

    default void addFirst(E element) { add(0, element); }
    default void addLast(E element) { add(element); }
    default E getFirst() { return get(Views.firstIndex(this)); }
    default E getLast() { return get(Views.lastIndex(this)); }
    default E removeFirst() { return remove(Views.firstIndex(this)); }
    default E removeLast() { return remove(Views.lastIndex(this)); }
    default List<E> reversed() { return new Reversed.OfList<>(this); }

    static <E> List<E> of() { return Immutable.list(); }
    static <E> List<E> of(E e1) { return Immutable.list(e1); }
    static <E> List<E> of(E e1, E e2) { return Immutable.list(e1, e2); }
    static <E> List<E> of(E e1, E e2, E e3) { return Immutable.list(e1, e2, e3); }
    static <E> List<E> of(E e1, E e2, E e3, E e4) { return Immutable.list(e1, e2, e3, e4); }
    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5) { return Immutable.list(e1, e2, e3, e4, e5); }
    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6) { return Immutable.list(e1, e2, e3, e4, e5, e6); }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return Immutable.list(e1, e2, e3, e4, e5, e6, e7);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return Immutable.list(e1, e2, e3, e4, e5, e6, e7, e8);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return Immutable.list(e1, e2, e3, e4, e5, e6, e7, e8, e9);
    }

    static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return Immutable.list(e1, e2, e3, e4, e5, e6, e7, e8, e9, e10);
    }

    @SafeVarargs
    @SuppressWarnings("varargs")

    static <E> List<E> of(E... elements) {
        return Immutable.list(Arrays.copyOf(elements, elements.length, Object[].class));
    }

    @SuppressWarnings("unchecked")
    static <E> List<E> copyOf(Collection<? extends E> source) {
        return source instanceof Immutable.OfList ? (List<E>) source : (List<E>) of(source.toArray());
    }
}
