package java.util;

/** The contract of {@link Map.Entry}, for the nodes of every map here. */
class BasicEntry<K, V> implements Map.Entry<K, V> {
    final K key;
    V value;

    BasicEntry(K key, V value) {
        this.key = key;
        this.value = value;
    }

    public K getKey() { return key; }
    public V getValue() { return value; }

    public V setValue(V value) {
        V old = this.value;
        this.value = value;
        return old;
    }

    public boolean equals(Object other) {
        return other instanceof Map.Entry<?, ?> that
                && Objects.equals(key, that.getKey())
                && Objects.equals(value, that.getValue());
    }

    public int hashCode() { return Objects.hashCode(key) ^ Objects.hashCode(value); }
    public String toString() { return key + "=" + value; }
}
