package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.SortedMap;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.TreeMap;
import java.util.function.Supplier;
import static java.util.Objects.requireNonNull;

/**
 * A sorted map that threads may share. This one is no skip list but a TreeMap under a lock. An iterator remembers
 * only a key, and so survives any change.
 */
public class ConcurrentSkipListMap<K, V> extends AbstractMap<K, V>
        implements ConcurrentNavigableMap<K, V>, Cloneable, Serializable {
    private record Bound<K>(K key, boolean inclusive) {}

    /** The whole tree, whose monitor guards it and its views. */
    private TreeMap<K, V> whole;
    /** The part that this map shows. */
    private NavigableMap<K, V> part;
    /** The part's bounds in the whole tree's order, or null where it is open, and its direction. */
    private Bound<K> low;
    private Bound<K> high;
    private boolean descending;

    public ConcurrentSkipListMap() { this((Comparator<? super K>) null); }

    public ConcurrentSkipListMap(Comparator<? super K> order) {
        whole = new TreeMap<>(order);
        part = whole;
    }

    public ConcurrentSkipListMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    public ConcurrentSkipListMap(SortedMap<K, ? extends V> source) {
        this(source.comparator());
        putAll(source);
    }

    private <T> T locked(Supplier<T> operation) {
        synchronized (whole) {
            return operation.get();
        }
    }

    public int size() { return locked(part::size); }
    public boolean isEmpty() { return firstEntry() == null; }
    public boolean containsKey(Object key) { return get(key) != null; }
    public boolean containsValue(Object value) { return super.containsValue(requireNonNull(value)); }
    public V get(Object key) { return locked(() -> part.get(requireNonNull(key))); }
    public V put(K key, V value) { return locked(() -> part.put(inRange(key), requireNonNull(value))); }

    public V putIfAbsent(K key, V value) {
        return locked(() -> part.putIfAbsent(inRange(key), requireNonNull(value)));
    }

    public V replace(K key, V value) { return locked(() -> part.replace(inRange(key), requireNonNull(value))); }
    public V remove(Object key) { return locked(() -> part.remove(requireNonNull(key))); }
    public boolean remove(Object key, Object value) { return locked(() -> part.remove(requireNonNull(key), value)); }

    public boolean replace(K key, V expected, V value) {
        return locked(() -> part.replace(inRange(key), requireNonNull(expected), requireNonNull(value)));
    }

    public Comparator<? super K> comparator() { return part.comparator(); }
    public K firstKey() { return locked(part::firstKey); }
    public K lastKey() { return locked(part::lastKey); }
    public Entry<K, V> firstEntry() { return locked(part::firstEntry); }
    public Entry<K, V> lastEntry() { return locked(part::lastEntry); }
    public Entry<K, V> pollFirstEntry() { return locked(part::pollFirstEntry); }
    public Entry<K, V> pollLastEntry() { return locked(part::pollLastEntry); }
    public Entry<K, V> lowerEntry(K key) { return locked(() -> part.lowerEntry(requireNonNull(key))); }
    public Entry<K, V> floorEntry(K key) { return locked(() -> part.floorEntry(requireNonNull(key))); }
    public Entry<K, V> ceilingEntry(K key) { return locked(() -> part.ceilingEntry(requireNonNull(key))); }
    public Entry<K, V> higherEntry(K key) { return locked(() -> part.higherEntry(requireNonNull(key))); }
    public K lowerKey(K key) { return locked(() -> part.lowerKey(requireNonNull(key))); }
    public K floorKey(K key) { return locked(() -> part.floorKey(requireNonNull(key))); }
    public K ceilingKey(K key) { return locked(() -> part.ceilingKey(requireNonNull(key))); }
    public K higherKey(K key) { return locked(() -> part.higherKey(requireNonNull(key))); }

    @SuppressWarnings("unchecked")
    private int compare(Bound<K> first, Bound<K> second) {
        if (whole.comparator() != null) return whole.comparator().compare(first.key, second.key);
        return ((Comparable<K>) first.key).compareTo(second.key);
    }

    /** The wanted bound, which must not lie outside the old one, in the direction of this sign. Null keeps the old. */
    private Bound<K> narrowed(Bound<K> old, Bound<K> wanted, int outwards) {
        if (wanted == null) return old;
        requireNonNull(wanted.key);
        int outside = old == null ? -1 : Integer.signum(compare(wanted, old)) * outwards;
        if (outside > 0 || outside == 0 && wanted.inclusive && !old.inclusive) {
            throw new IllegalArgumentException("key out of range");
        }
        return wanted;
    }

    private K inRange(K key) { return narrowed(high, narrowed(low, new Bound<>(key, true), -1), 1).key; }

    /** The bounds are in this map's direction. */
    private ConcurrentNavigableMap<K, V> view(Bound<K> from, Bound<K> to, boolean turned) {
        ConcurrentSkipListMap<K, V> view = new ConcurrentSkipListMap<>();
        view.whole = whole;
        view.low = narrowed(low, descending ? to : from, -1);
        view.high = narrowed(high, descending ? from : to, 1);
        view.descending = descending != turned;
        NavigableMap<K, V> range = between(view.low, view.high);
        view.part = view.descending ? range.descendingMap() : range;
        return view;
    }

    private NavigableMap<K, V> between(Bound<K> least, Bound<K> most) {
        if (least == null) return most == null ? whole : whole.headMap(most.key, most.inclusive);
        if (most == null) return whole.tailMap(least.key, least.inclusive);
        if (compare(least, most) > 0) throw new IllegalArgumentException("inconsistent range");
        return whole.subMap(least.key, least.inclusive, most.key, most.inclusive);
    }

    public ConcurrentNavigableMap<K, V> descendingMap() { return view(null, null, true); }

    public ConcurrentNavigableMap<K, V> headMap(K to, boolean inclusive) {
        return view(null, new Bound<>(to, inclusive), false);
    }

    public ConcurrentNavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return view(new Bound<>(from, inclusive), null, false);
    }

    public ConcurrentNavigableMap<K, V> headMap(K to) { return headMap(to, false); }
    public ConcurrentNavigableMap<K, V> tailMap(K from) { return tailMap(from, true); }
    public ConcurrentNavigableMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }

    public ConcurrentNavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return view(new Bound<>(from, fromInclusive), new Bound<>(to, toInclusive), false);
    }

    public NavigableSet<K> keySet() { return new SharedKeys<>(this); }
    public NavigableSet<K> navigableKeySet() { return keySet(); }
    public NavigableSet<K> descendingKeySet() { return descendingMap().keySet(); }
    public Collection<V> values() { return new SharedValues<>(this); }
    public Set<Entry<K, V>> entrySet() { return new Entries(); }

    @SuppressWarnings("unchecked")
    public ConcurrentSkipListMap<K, V> clone() {
        try {
            ConcurrentSkipListMap<K, V> copy = (ConcurrentSkipListMap<K, V>) super.clone();
            copy.whole = locked(() -> new TreeMap<>(part));
            copy.part = copy.whole;
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    private final class Entries extends AbstractSet<Entry<K, V>> {
        public int size() { return ConcurrentSkipListMap.this.size(); }

        public Spliterator<Entry<K, V>> spliterator() {
            return Spliterators.spliterator(this, SharedValues.TRAITS | Spliterator.DISTINCT | Spliterator.ORDERED);
        }

        public Iterator<Entry<K, V>> iterator() {
            return new Iterator<>() {
                private Entry<K, V> ahead = firstEntry();
                private K current;

                public boolean hasNext() { return ahead != null; }

                public Entry<K, V> next() {
                    Entry<K, V> entry = ahead;
                    if (entry == null) throw new NoSuchElementException();
                    current = entry.getKey();
                    ahead = higherEntry(current);
                    return entry;
                }

                public void remove() {
                    if (current == null) throw new IllegalStateException();
                    ConcurrentSkipListMap.this.remove(current);
                    current = null;
                }
            };
        }
    }
}
