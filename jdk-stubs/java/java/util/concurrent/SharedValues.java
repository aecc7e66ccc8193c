package java.util.concurrent;

import java.util.AbstractCollection;
import java.util.Iterator;
import java.util.Map;
import java.util.SortedMap;
import java.util.Spliterator;
import java.util.Spliterators;

/** The values of a concurrent map. A stream of them does not count on their number, which may change under it. */
final class SharedValues<K, V> extends AbstractCollection<V> {
    static final int TRAITS = Spliterator.CONCURRENT | Spliterator.NONNULL;

    private final ConcurrentMap<K, V> map;

    SharedValues(ConcurrentMap<K, V> map) { this.map = map; }

    public int size() { return map.size(); }
    public void clear() { map.clear(); }
    public boolean contains(Object value) { return map.containsValue(value); }

    public Spliterator<V> spliterator() {
        return Spliterators.spliterator(this, map instanceof SortedMap ? TRAITS | Spliterator.ORDERED : TRAITS);
    }

    public Iterator<V> iterator() {
        Iterator<Map.Entry<K, V>> entries = map.entrySet().iterator();
        return new Iterator<>() {
            public boolean hasNext() { return entries.hasNext(); }
            public V next() { return entries.next().getValue(); }
            public void remove() { entries.remove(); }
        };
    }
}
