package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** A map whose methods hold its lock. It takes no null as a key or as a value. */
@SuppressWarnings("unchecked")
public class Hashtable<K, V> extends Dictionary<K, V> implements Map<K, V>, Cloneable, Serializable {
    /** What holds the entries. {@link Properties} brings a map of another kind. */
    Map<K, V> map;

    /** The flag only tells it from the public constructor, which copies. */
    Hashtable(Map<K, V> map, boolean adopt) { this.map = map; }
    public Hashtable() { this(11); }
    public Hashtable(int capacity) { this(capacity, 0.75f); }

    public Hashtable(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load: " + loadFactor);
        map = new Table(Math.max(capacity, 1), loadFactor);
    }

    public Hashtable(Map<? extends K, ? extends V> source) {
        this(Math.max(2 * source.size(), 11));
        putAll(source);
    }

    private final class Table extends ChainedTable<K, V> {
        Table(int buckets, float loadFactor) { super(buckets, loadFactor); }
        V checked(V value) { return Objects.requireNonNull(value); }
        String walkerName() { return "Hashtable Enumerator"; }
        void afterAdding() {}

        /** Textbooks print this exception, so it has the message that a JDK's gets. */
        int keyHash(Object key) {
            Objects.requireNonNull(key, "Cannot invoke \"Object.hashCode()\" because \"key\" is null");
            return key.hashCode();
        }

        void beforeAdding() {
            if (size >= threshold()) rehash();
        }
    }

    protected void rehash() {
        if (map instanceof ChainedTable<K, V> chains && chains.table.length < ChainedTable.MAX_BUCKETS) {
            chains.changes++;
            chains.resize(2 * chains.table.length + 1, true);
        }
    }

    public synchronized int size() { return map.size(); }
    public synchronized boolean isEmpty() { return map.isEmpty(); }
    public synchronized boolean containsKey(Object key) { return map.containsKey(key); }
    public synchronized boolean contains(Object value) { return map.containsValue(Objects.requireNonNull(value)); }
    public boolean containsValue(Object value) { return contains(value); }
    public synchronized V get(Object key) { return map.get(key); }
    public synchronized V getOrDefault(Object key, V fallback) { return Map.super.getOrDefault(key, fallback); }
    public synchronized V put(K key, V value) { return map.put(key, value); }
    public synchronized V putIfAbsent(K key, V value) { return map.putIfAbsent(key, Objects.requireNonNull(value)); }
    public synchronized V remove(Object key) { return map.remove(key); }

    public synchronized boolean remove(Object key, Object value) {
        return map.remove(key, Objects.requireNonNull(value));
    }

    public synchronized V replace(K key, V value) { return map.replace(key, Objects.requireNonNull(value)); }
    public synchronized void clear() { map.clear(); }
    public synchronized void forEach(BiConsumer<? super K, ? super V> action) { map.forEach(action); }

    public synchronized void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        map.replaceAll(function);
    }

    public synchronized void putAll(Map<? extends K, ? extends V> other) {
        for (Entry<? extends K, ? extends V> entry : other.entrySet()) put(entry.getKey(), entry.getValue());
    }

    public synchronized boolean replace(K key, V expected, V value) {
        return map.replace(key, Objects.requireNonNull(expected), Objects.requireNonNull(value));
    }

    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        return map.computeIfAbsent(key, absent -> withoutChange(() -> function.apply(absent)));
    }

    public synchronized V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return map.computeIfPresent(key, guarded(function));
    }

    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return map.compute(key, guarded(function));
    }

    public synchronized V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        return map.merge(key, value, guarded(function));
    }

    private <A> BiFunction<A, V, V> guarded(BiFunction<? super A, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        return (first, second) -> withoutChange(() -> function.apply(first, second));
    }

    private V withoutChange(Supplier<V> computation) {
        if (!(map instanceof ChainedTable<K, V> chains)) return computation.get();
        int expected = chains.changes;
        V value = computation.get();
        if (chains.changes != expected) throw new ConcurrentModificationException();
        return value;
    }

    public Set<K> keySet() { return new Locked.OfSet<>(map.keySet(), this); }
    public Collection<V> values() { return new Locked.OfCollection<>(map.values(), this); }
    public Set<Entry<K, V>> entrySet() { return new Locked.OfSet<>(map.entrySet(), this); }
    public synchronized Enumeration<K> keys() { return Views.enumeration(Views.keys(tolerantWalk())); }
    public synchronized Enumeration<V> elements() { return Views.enumeration(Views.values(tolerantWalk())); }

    /** Unlike an iterator, an enumeration does not mind changes. */
    private Iterator<Entry<K, V>> tolerantWalk() {
        return map instanceof ChainedTable<K, V> chains ? chains.new Walker(false) : map.entrySet().iterator();
    }

    public synchronized boolean equals(Object other) { return other == this || map.equals(other); }
    public synchronized int hashCode() { return map.hashCode(); }
    public synchronized String toString() { return AbstractMap.text(this); }

    public synchronized Object clone() {
        try {
            Hashtable<K, V> copy = (Hashtable<K, V>) super.clone();
            copy.map = copy.copyOf(map);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    Map<K, V> copyOf(Map<K, V> entries) {
        Table original = (Table) entries;
        Table copy = new Table(1, original.loadFactor);
        copy.copyNodesOf(original);
        return copy;
    }
}
