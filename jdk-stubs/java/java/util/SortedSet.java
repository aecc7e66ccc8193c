package java.util;

/** A set in the order of a comparator, or in its elements' natural order. */
public interface SortedSet<E> extends SequencedSet<E> {
    Comparator<? super E> comparator();
    SortedSet<E> subSet(E from, E to);
    SortedSet<E> headSet(E to);
    SortedSet<E> tailSet(E from);
    E first();
    E last();
    SortedSet<E> reversed();
    default E getFirst() { return first(); }
    default E getLast() { return last(); }

    default Spliterator<E> spliterator() {
        return new IteratorSource<>(this, Spliterator.DISTINCT | Spliterator.SORTED | Spliterator.ORDERED) {
            public Comparator<? super E> getComparator() { return comparator(); }
        };
    }
}
