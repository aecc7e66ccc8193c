package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Comparator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedSet;

/** A sorted set that threads may share: the keys of a {@link ConcurrentSkipListMap}. */
@SuppressWarnings("unchecked")
public class ConcurrentSkipListSet<E> extends SharedKeys<E> implements NavigableSet<E>, Cloneable, Serializable {
    private ConcurrentSkipListSet(NavigableMap<E, ?> map) { super(map); }
    public ConcurrentSkipListSet() { super(new ConcurrentSkipListMap<>()); }
    public ConcurrentSkipListSet(Comparator<? super E> order) { super(new ConcurrentSkipListMap<>(order)); }

    public ConcurrentSkipListSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public ConcurrentSkipListSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    protected NavigableSet<E> over(NavigableMap<E, ?> view) { return new ConcurrentSkipListSet<>(view); }
    public boolean add(E element) { return ((Map<E, Object>) map).putIfAbsent(element, Boolean.TRUE) == null; }
    public NavigableSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }
    public NavigableSet<E> headSet(E to) { return headSet(to, false); }
    public NavigableSet<E> tailSet(E from) { return tailSet(from, true); }

    public ConcurrentSkipListSet<E> clone() {
        try {
            ConcurrentSkipListSet<E> copy = (ConcurrentSkipListSet<E>) super.clone();
            copy.map = new ConcurrentSkipListMap<E, Object>(map);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
