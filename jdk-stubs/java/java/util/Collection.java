package java.util;

import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A group of elements. */
public interface Collection<E> extends Iterable<E> {
    int size();
    boolean isEmpty();
    boolean contains(Object element);
    Iterator<E> iterator();
    Object[] toArray();
    <T> T[] toArray(T[] array);
    default <T> T[] toArray(IntFunction<T[]> generator) { return toArray(generator.apply(0)); }
    boolean add(E element);
    boolean remove(Object element);
    boolean containsAll(Collection<?> other);
    boolean addAll(Collection<? extends E> other);
    boolean removeAll(Collection<?> other);
    boolean retainAll(Collection<?> other);
    void clear();
    boolean equals(Object other);
    int hashCode();
    default Spliterator<E> spliterator() { return Spliterators.spliterator(this, 0); }
    default Stream<E> stream() { return StreamSupport.stream(spliterator(), false); }
    default Stream<E> parallelStream() { return StreamSupport.stream(spliterator(), true); }

    default boolean removeIf(Predicate<? super E> filter) {
        Objects.requireNonNull(filter);
        boolean changed = false;
        for (Iterator<E> cursor = iterator(); cursor.hasNext(); ) {
            if (filter.test(cursor.next())) {
                cursor.remove();
                changed = true;
            }
        }
        return changed;
    }
}
