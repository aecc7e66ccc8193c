package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.IntBinaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/**
 * A hash table that readers use without a lock, while writers take turns. Growing leaves the old table's chains as
 * they were, so a reader or an iterator that is still there sees each key once.
 *
 * <p>The moments of growth, and the order that it gives the chains, are those of the JDK.
 */
@SuppressWarnings({"unchecked", "serial"})
public class ConcurrentHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    private static final int MAX_BUCKETS = 1 << 30;
    private static final int SET_TRAITS = SharedValues.TRAITS | Spliterator.DISTINCT;

    private static final class Node<K, V> {
        final int hash;
        final K key;
        volatile V value;
        volatile Node<K, V> next;

        Node(int hash, K key, V value, Node<K, V> next) {
            this.hash = hash;
            this.key = key;
            this.value = value;
            this.next = next;
        }
    }

    private final Object lock = new Object();
    /** Written again after each store to one of its slots, which publishes the store. */
    private volatile Node<K, V>[] table;
    private volatile int size;
    /** The length of the first table. */
    private int initialBuckets;

    public ConcurrentHashMap() {}
    public ConcurrentHashMap(int capacity) { this(capacity, 0.75f, 1); }
    public ConcurrentHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, 1); }

    public ConcurrentHashMap(int capacity, float loadFactor, int writers) {
        if (capacity < 0 || !(loadFactor > 0) || writers <= 0) throw new IllegalArgumentException();
        initialBuckets = powerOfTwoFor((long) (1.0 + Math.max(capacity, writers) / loadFactor));
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> source) {
        initialBuckets = 16;
        putAll(source);
    }

    public static <K> KeySetView<K, Boolean> newKeySet() { return new ConcurrentHashMap<K, Boolean>().keySet(true); }

    public static <K> KeySetView<K, Boolean> newKeySet(int capacity) {
        return new ConcurrentHashMap<K, Boolean>(capacity).keySet(true);
    }

    private static int powerOfTwoFor(long capacity) {
        int power = 1;
        while (power < capacity && power < MAX_BUCKETS) power <<= 1;
        return power;
    }

    private static int hash(Object key) {
        int code = key.hashCode();
        return code ^ code >>> 16;
    }

    private Node<K, V> find(int hash, Object key) {
        Node<K, V>[] table = this.table;
        if (table == null) return null;
        for (Node<K, V> node = table[hash & table.length - 1]; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || key.equals(node.key))) return node;
        }
        return null;
    }

    // The methods from here to `reserve` need the lock.

    private int threshold() { return table.length - (table.length >>> 2); }

    private void setHead(int bucket, Node<K, V> node) {
        Node<K, V>[] table = this.table;
        table[bucket] = node;
        this.table = table;
    }

    /** Gives a key a value, or with null none. */
    private V assign(int hash, K key, V value) {
        if (table == null) table = (Node<K, V>[]) new Node<?, ?>[initialBuckets > 0 ? initialBuckets : 16];
        int bucket = hash & table.length - 1;
        Node<K, V> previous = null;
        Node<K, V> node = table[bucket];
        int passed = 0;
        for (; node != null && (node.hash != hash || node.key != key && !key.equals(node.key)); node = node.next) {
            previous = node;
            passed++;
        }
        V old = node == null ? null : node.value;
        if (node != null && value != null) {
            node.value = value;
        } else if (node != null || value != null) {
            Node<K, V> successor = node != null ? node.next : new Node<>(hash, key, value, null);
            if (previous == null) setHead(bucket, successor);
            else previous.next = successor;
            size += node != null ? -1 : 1;
        }
        if (node == null && value != null) {
            if (passed >= 8 && table.length < 64) reserve(2 * table.length);
            while (size >= threshold() && table.length < MAX_BUCKETS) grow();
        }
        return old;
    }

    /** The tail of a chain whose nodes all go to one bucket is shared; those before it are copied, back to front. */
    private void grow() {
        Node<K, V>[] old = table;
        Node<K, V>[] larger = (Node<K, V>[]) new Node<?, ?>[2 * old.length];
        int mask = larger.length - 1;
        for (Node<K, V> head : old) {
            if (head == null) continue;
            Node<K, V> tail = head;
            for (Node<K, V> node = head.next; node != null; node = node.next) {
                if (((node.hash ^ tail.hash) & mask) != 0) tail = node;
            }
            larger[tail.hash & mask] = tail;
            for (Node<K, V> node = head; node != tail; node = node.next) {
                larger[node.hash & mask] = new Node<>(node.hash, node.key, node.value, larger[node.hash & mask]);
            }
        }
        table = larger;
    }

    private void reserve(int count) {
        int wanted = powerOfTwoFor(count + count / 2L + 1);
        if (table == null) table = (Node<K, V>[]) new Node<?, ?>[Math.max(wanted, initialBuckets)];
        while (wanted > threshold() && table.length < MAX_BUCKETS) grow();
    }

    public int size() { return size; }
    public long mappingCount() { return size; }
    public boolean containsKey(Object key) { return get(key) != null; }
    public boolean containsValue(Object value) { return super.containsValue(Objects.requireNonNull(value)); }
    public boolean contains(Object value) { return containsValue(value); }
    public KeySetView<K, V> keySet() { return new KeySetView<>(this, null); }

    public KeySetView<K, V> keySet(V mappedValue) {
        return new KeySetView<>(this, Objects.requireNonNull(mappedValue));
    }

    public Collection<V> values() { return new SharedValues<>(this); }
    public Set<Entry<K, V>> entrySet() { return new Entries(); }
    public Enumeration<K> keys() { return Collections.enumeration(keySet()); }
    public Enumeration<V> elements() { return Collections.enumeration(values()); }

    public V get(Object key) {
        Node<K, V> node = find(hash(key), key);
        return node == null ? null : node.value;
    }

    public V getOrDefault(Object key, V fallback) {
        V value = get(key);
        return value == null ? fallback : value;
    }

    public V put(K key, V value) {
        if (key == null || value == null) throw new NullPointerException();
        int hash = hash(key);
        synchronized (lock) {
            return assign(hash, key, value);
        }
    }

    public V remove(Object key) {
        int hash = hash(key);
        synchronized (lock) {
            return table == null ? null : assign(hash, (K) key, null);
        }
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        int count = other.size();
        synchronized (lock) {
            reserve(count);
        }
        super.putAll(other);
    }

    public void clear() {
        synchronized (lock) {
            if (table != null) table = (Node<K, V>[]) new Node<?, ?>[table.length];
            size = 0;
        }
    }

    public V putIfAbsent(K key, V value) {
        if (key == null || value == null) throw new NullPointerException();
        int hash = hash(key);
        synchronized (lock) {
            Node<K, V> node = find(hash, key);
            return node != null ? node.value : assign(hash, key, value);
        }
    }

    public V replace(K key, V value) {
        if (key == null || value == null) throw new NullPointerException();
        int hash = hash(key);
        synchronized (lock) {
            return find(hash, key) == null ? null : assign(hash, key, value);
        }
    }

    public boolean remove(Object key, Object value) { return exchange((K) Objects.requireNonNull(key), value, null); }

    public boolean replace(K key, V expected, V value) {
        if (key == null || expected == null || value == null) throw new NullPointerException();
        return exchange(key, expected, value);
    }

    private boolean exchange(K key, Object expected, V value) {
        int hash = hash(key);
        synchronized (lock) {
            Node<K, V> node = find(hash, key);
            return node != null && Objects.equals(expected, node.value) && assign(hash, key, value) != null;
        }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        if (key == null || function == null) throw new NullPointerException();
        V known = get(key);
        return known != null ? known : compute(key, (same, present) -> present != null ? present : function.apply(same));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        if (key == null || function == null) throw new NullPointerException();
        int hash = hash(key);
        synchronized (lock) {
            Node<K, V> node = find(hash, key);
            V present = node == null ? null : node.value;
            V value = function.apply(key, present);
            if (assign(hash, key, value) != null && present == null) throw new IllegalStateException("Recursive update");
            return value;
        }
    }

    // Bulk operations. They run on the calling thread whatever the threshold, and skip what a function maps to null.

    public void forEach(long threshold, BiConsumer<? super K, ? super V> action) { forEach(action); }
    public void forEachKey(long threshold, Consumer<? super K> action) { keySet().forEach(action); }
    public void forEachValue(long threshold, Consumer<? super V> action) { values().forEach(action); }
    public void forEachEntry(long threshold, Consumer<? super Entry<K, V>> action) { entrySet().forEach(action); }

    public <U> void forEach(long threshold, BiFunction<? super K, ? super V, ? extends U> function,
            Consumer<? super U> action) {
        if (function == null || action == null) throw new NullPointerException();
        forEach((key, value) -> {
            U mapped = function.apply(key, value);
            if (mapped != null) action.accept(mapped);
        });
    }

    public <U> U search(long threshold, BiFunction<? super K, ? super V, ? extends U> function) {
        Objects.requireNonNull(function);
        return searchEntries(threshold, entry -> function.apply(entry.getKey(), entry.getValue()));
    }

    public <U> U searchKeys(long threshold, Function<? super K, ? extends U> function) {
        return searchEntries(threshold, function.compose(Entry::getKey));
    }

    public <U> U searchValues(long threshold, Function<? super V, ? extends U> function) {
        return searchEntries(threshold, function.compose(Entry::getValue));
    }

    public <U> U searchEntries(long threshold, Function<Entry<K, V>, ? extends U> function) {
        Objects.requireNonNull(function);
        for (Entry<K, V> entry : entrySet()) {
            U found = function.apply(entry);
            if (found != null) return found;
        }
        return null;
    }

    public <U> U reduce(long threshold, BiFunction<? super K, ? super V, ? extends U> function,
            BiFunction<? super U, ? super U, ? extends U> reducer) {
        Objects.requireNonNull(function);
        return reduceEntries(threshold, entry -> function.apply(entry.getKey(), entry.getValue()), reducer);
    }

    public K reduceKeys(long threshold, BiFunction<? super K, ? super K, ? extends K> reducer) {
        return reduceEntries(threshold, Entry::getKey, reducer);
    }

    public V reduceValues(long threshold, BiFunction<? super V, ? super V, ? extends V> reducer) {
        return reduceEntries(threshold, Entry::getValue, reducer);
    }

    public <U> U reduceKeys(long threshold, Function<? super K, ? extends U> function,
            BiFunction<? super U, ? super U, ? extends U> reducer) {
        return reduceEntries(threshold, function.compose(Entry::getKey), reducer);
    }

    public <U> U reduceValues(long threshold, Function<? super V, ? extends U> function,
            BiFunction<? super U, ? super U, ? extends U> reducer) {
        return reduceEntries(threshold, function.compose(Entry::getValue), reducer);
    }

    public <U> U reduceEntries(long threshold, Function<Entry<K, V>, ? extends U> function,
            BiFunction<? super U, ? super U, ? extends U> reducer) {
        if (function == null || reducer == null) throw new NullPointerException();
        U result = null;
        for (Entry<K, V> entry : entrySet()) {
            U mapped = function.apply(entry);
            if (mapped != null) result = result == null ? mapped : reducer.apply(result, mapped);
        }
        return result;
    }

    public int reduceValuesToInt(long threshold, ToIntFunction<? super V> function, int start,
            IntBinaryOperator reducer) {
        return values().stream().mapToInt(function).reduce(start, reducer);
    }

    public long reduceValuesToLong(long threshold, ToLongFunction<? super V> function, long start,
            LongBinaryOperator reducer) {
        return values().stream().mapToLong(function).reduce(start, reducer);
    }

    public double reduceValuesToDouble(long threshold, ToDoubleFunction<? super V> function, double start,
            DoubleBinaryOperator reducer) {
        return values().stream().mapToDouble(function).reduce(start, reducer);
    }

    /** The keys as a set, to which one may add if it has a value to give them. */
    public static class KeySetView<K, V> extends AbstractSet<K> implements Serializable {
        private final ConcurrentHashMap<K, V> map;
        private final V mappedValue;

        KeySetView(ConcurrentHashMap<K, V> map, V mappedValue) {
            this.map = map;
            this.mappedValue = mappedValue;
        }

        public ConcurrentHashMap<K, V> getMap() { return map; }
        public V getMappedValue() { return mappedValue; }
        public int size() { return map.size(); }
        public void clear() { map.clear(); }
        public boolean contains(Object key) { return map.containsKey(key); }
        public boolean remove(Object key) { return map.remove(key) != null; }
        public Spliterator<K> spliterator() { return Spliterators.spliterator(this, SET_TRAITS); }

        public boolean add(K key) {
            if (mappedValue == null) throw new UnsupportedOperationException();
            return map.putIfAbsent(key, mappedValue) == null;
        }

        public Iterator<K> iterator() {
            return map.new Walker<K>() {
                public K next() { return advance().key; }
            };
        }
    }

    private final class Entries extends AbstractSet<Entry<K, V>> {
        public int size() { return size; }
        public boolean add(Entry<K, V> entry) { return put(entry.getKey(), entry.getValue()) == null; }
        public Spliterator<Entry<K, V>> spliterator() { return Spliterators.spliterator(this, SET_TRAITS); }

        public boolean contains(Object element) {
            return element instanceof Entry<?, ?> entry && entry.getKey() != null
                    && entry.getValue() != null && entry.getValue().equals(get(entry.getKey()));
        }

        public boolean remove(Object element) {
            return element instanceof Entry<?, ?> entry && entry.getKey() != null
                    && ConcurrentHashMap.this.remove(entry.getKey(), entry.getValue());
        }

        public Iterator<Entry<K, V>> iterator() {
            return new Walker<Entry<K, V>>() {
                public Entry<K, V> next() {
                    Node<K, V> node = advance();
                    return new SimpleEntry<>(node.key, node.value) {
                        public V setValue(V value) {
                            put(getKey(), value);
                            return super.setValue(value);
                        }
                    };
                }
            };
        }
    }

    private abstract class Walker<E> implements Iterator<E> {
        private final Node<K, V>[] buckets = table;
        private int nextBucket;
        private Node<K, V> ahead = orLater(null);
        private K current;

        private Node<K, V> orLater(Node<K, V> node) {
            while (node == null && buckets != null && nextBucket < buckets.length) node = buckets[nextBucket++];
            return node;
        }

        public final boolean hasNext() { return ahead != null; }

        final Node<K, V> advance() {
            Node<K, V> node = ahead;
            if (node == null) throw new NoSuchElementException();
            ahead = orLater(node.next);
            current = node.key;
            return node;
        }

        public final void remove() {
            if (current == null) throw new IllegalStateException();
            ConcurrentHashMap.this.remove(current);
            current = null;
        }
    }
}
