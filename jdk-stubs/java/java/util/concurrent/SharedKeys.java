package java.util.concurrent;

import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.TreeKeys;

/** The keys of a {@link ConcurrentSkipListMap}, and most of {@link ConcurrentSkipListSet}. */
class SharedKeys<E> extends TreeKeys<E> {
    SharedKeys(NavigableMap<E, ?> map) { super(map); }

    protected NavigableSet<E> over(NavigableMap<E, ?> view) { return new SharedKeys<>(view); }
    public boolean remove(Object element) { return map.remove(element) != null; }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, SharedValues.TRAITS | Spliterator.DISTINCT | Spliterator.ORDERED);
    }
}
