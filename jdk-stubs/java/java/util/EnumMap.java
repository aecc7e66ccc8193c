package java.util;

import java.io.Serializable;

/** A map in an array that the ordinals of its keys index. Its iterators do not mind changes. */
@SuppressWarnings("unchecked")
public class EnumMap<K extends Enum<K>, V> extends AbstractMap<K, V> implements Serializable, Cloneable {
    private final EnumType<K> type;
    /** Each key's entry, or null. */
    private BasicEntry<K, V>[] entries;
    private int size;

    private EnumMap(EnumType<K> type) {
        this.type = type;
        entries = (BasicEntry<K, V>[]) new BasicEntry<?, ?>[type.constants.length];
    }

    public EnumMap(Class<K> keyType) { this(new EnumType<>(keyType)); }
    public EnumMap(EnumMap<K, ? extends V> source) { this((Map<K, ? extends V>) source); }

    public EnumMap(Map<K, ? extends V> source) {
        this(typeOfKeys(source));
        source.forEach(this::store);
    }

    private static <K extends Enum<K>> EnumType<K> typeOfKeys(Map<K, ?> map) {
        if (map instanceof EnumMap<K, ?> enumMap) return enumMap.type;
        if (map.isEmpty()) throw new IllegalArgumentException("Specified map is empty");
        return new EnumType<>(map.keySet().iterator().next().getDeclaringClass());
    }

    private BasicEntry<K, V> find(Object key) {
        int ordinal = type.find(key);
        return ordinal < 0 ? null : entries[ordinal];
    }

    public int size() { return size; }
    public boolean containsKey(Object key) { return find(key) != null; }
    public V put(K key, V value) { return store(key, value); }

    public V get(Object key) {
        BasicEntry<K, V> entry = find(key);
        return entry == null ? null : entry.value;
    }

    private V store(K key, V value) {
        int ordinal = type.ordinalOf(key);
        if (entries[ordinal] != null) return entries[ordinal].setValue(value);
        entries[ordinal] = new BasicEntry<>(key, value);
        size++;
        return null;
    }

    public V remove(Object key) {
        BasicEntry<K, V> entry = find(key);
        if (entry == null) return null;
        entries[entry.key.ordinal()] = null;
        size--;
        return entry.value;
    }

    public void clear() {
        Arrays.fill(entries, null);
        size = 0;
    }

    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<>() {
            public int size() { return size; }
            public Iterator<Entry<K, V>> iterator() { return new Walker(); }

            public boolean contains(Object element) {
                return element instanceof Entry<?, ?> entry && Views.holds(EnumMap.this, entry);
            }
        };
    }

    public EnumMap<K, V> clone() {
        try {
            EnumMap<K, V> copy = (EnumMap<K, V>) super.clone();
            copy.entries = entries.clone();
            for (BasicEntry<K, V> entry : entries) {
                if (entry != null) copy.entries[entry.key.ordinal()] = new BasicEntry<>(entry.key, entry.value);
            }
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }

    private final class Walker implements Iterator<Entry<K, V>> {
        private int position;
        private K current;

        public boolean hasNext() {
            while (position < entries.length && entries[position] == null) position++;
            return position < entries.length;
        }

        public Entry<K, V> next() {
            if (!hasNext()) throw new NoSuchElementException();
            current = entries[position].key;
            return entries[position++];
        }

        public void remove() {
            if (current == null) throw new IllegalStateException();
            EnumMap.this.remove(current);
            current = null;
        }
    }
}
