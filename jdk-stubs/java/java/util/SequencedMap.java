package java.util;

/** A map with a first and a last entry. */
public interface SequencedMap<K, V> extends Map<K, V> {
    SequencedMap<K, V> reversed();
    default Entry<K, V> firstEntry() { return Views.firstEntry(this, false); }
    default Entry<K, V> lastEntry() { return Views.firstEntry(reversed(), false); }
    default Entry<K, V> pollFirstEntry() { return Views.firstEntry(this, true); }
    default Entry<K, V> pollLastEntry() { return Views.firstEntry(reversed(), true); }
    default V putFirst(K key, V value) { throw new UnsupportedOperationException(); }
    default V putLast(K key, V value) { throw new UnsupportedOperationException(); }
    default SequencedSet<K> sequencedKeySet() { return new Views.SequencedKeys<>(this); }
    default SequencedCollection<V> sequencedValues() { return new Views.SequencedValues<>(this); }
    default SequencedSet<Entry<K, V>> sequencedEntrySet() { return new Views.SequencedEntries<>(this); }
}
