package java.util;

import java.io.Serializable;

/** A map built on {@code entrySet}. */
public abstract class AbstractMap<K, V> implements Map<K, V> {
    Set<K> keyView;
    Collection<V> valueView;

    protected AbstractMap() {}

    public abstract Set<Entry<K, V>> entrySet();
    public int size() { return entrySet().size(); }
    public boolean isEmpty() { return size() == 0; }
    public V put(K key, V value) { throw new UnsupportedOperationException(); }
    public void clear() { entrySet().clear(); }
    public boolean containsKey(Object key) { return seek(entrySet().iterator(), key) != null; }
    public boolean containsValue(Object value) { return Views.seek(Views.values(entrySet().iterator()), value); }

    public V get(Object key) {
        Entry<K, V> entry = seek(entrySet().iterator(), key);
        return entry == null ? null : entry.getValue();
    }

    public V remove(Object key) {
        Iterator<Entry<K, V>> cursor = entrySet().iterator();
        Entry<K, V> entry = seek(cursor, key);
        if (entry == null) return null;
        V value = entry.getValue();
        cursor.remove();
        return value;
    }

    private Entry<K, V> seek(Iterator<Entry<K, V>> cursor, Object key) {
        while (cursor.hasNext()) {
            Entry<K, V> entry = cursor.next();
            if (Objects.equals(key, entry.getKey())) return entry;
        }
        return null;
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        for (Entry<? extends K, ? extends V> entry : other.entrySet()) put(entry.getKey(), entry.getValue());
    }

    public Set<K> keySet() { return keyView != null ? keyView : (keyView = new Views.Keys<>(this)); }
    public Collection<V> values() { return valueView != null ? valueView : (valueView = new Views.Values<>(this)); }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof Map<?, ?> that) || that.size() != size()) return false;
        try {
            for (Entry<K, V> entry : entrySet()) {
                if (!Views.holds(that, entry)) return false;
            }
            return true;
        } catch (ClassCastException | NullPointerException cannotHoldIt) {
            return false;
        }
    }

    public int hashCode() {
        int sum = 0;
        for (Entry<K, V> entry : entrySet()) sum += entry.hashCode();
        return sum;
    }

    public String toString() { return text(this); }

    static <K, V> String text(Map<K, V> map) {
        StringBuilder text = new StringBuilder().append('{');
        for (Iterator<Entry<K, V>> cursor = map.entrySet().iterator(); cursor.hasNext(); ) {
            Entry<K, V> entry = cursor.next();
            text.append(entry.getKey() == map ? "(this Map)" : entry.getKey()).append('=');
            text.append(entry.getValue() == map ? "(this Map)" : entry.getValue());
            if (cursor.hasNext()) text.append(", ");
        }
        return text.append('}').toString();
    }

    protected Object clone() throws CloneNotSupportedException {
        AbstractMap<?, ?> copy = (AbstractMap<?, ?>) super.clone();
        copy.keyView = null;
        copy.valueView = null;
        return copy;
    }

    /** An entry that belongs to no map. */
    @SuppressWarnings("serial")
    public static class SimpleEntry<K, V> extends BasicEntry<K, V> implements Entry<K, V>, Serializable {
        public SimpleEntry(K key, V value) { super(key, value); }
        public SimpleEntry(Entry<? extends K, ? extends V> source) { super(source.getKey(), source.getValue()); }
    }

    /** An entry that belongs to no map and keeps its value. */
    @SuppressWarnings("serial")
    public static class SimpleImmutableEntry<K, V> extends BasicEntry<K, V> implements Entry<K, V>, Serializable {
        public SimpleImmutableEntry(K key, V value) { super(key, value); }

        public SimpleImmutableEntry(Entry<? extends K, ? extends V> source) {
            super(source.getKey(), source.getValue());
        }

        public V setValue(V value) { throw new UnsupportedOperationException(); }
    }
}
