package java.util;

/** The views of a map as collections, and the steps that iterators and default methods share. */
final class Views {
    private Views() {}

    static <E> E present(E element) {
        if (element == null) throw new NoSuchElementException();
        return element;
    }

    static int firstIndex(List<?> list) {
        if (list.isEmpty()) throw new NoSuchElementException();
        return 0;
    }

    static int lastIndex(List<?> list) {
        if (list.isEmpty()) throw new NoSuchElementException();
        return list.size() - 1;
    }

    /** Removes and returns the next element. */
    static <E> E take(Iterator<E> cursor) {
        E element = cursor.next();
        cursor.remove();
        return element;
    }

    /** Advances until just past an equal element, if there is one. */
    static boolean seek(Iterator<?> cursor, Object wanted) {
        while (cursor.hasNext()) {
            Object element = cursor.next();
            if (wanted == null ? element == null : wanted.equals(element)) return true;
        }
        return false;
    }

    static boolean removeNext(Iterator<?> cursor, Object wanted) {
        if (!seek(cursor, wanted)) return false;
        cursor.remove();
        return true;
    }

    static boolean holds(Map<?, ?> map, Map.Entry<?, ?> entry) {
        Object value = entry.getValue();
        Object present = map.get(entry.getKey());
        return value == null ? present == null && map.containsKey(entry.getKey()) : value.equals(present);
    }

    static <K, V> Map.Entry<K, V> snapshot(Map.Entry<K, V> entry) {
        return entry == null ? null : new AbstractMap.SimpleImmutableEntry<>(entry);
    }

    static <K, V> Map.Entry<K, V> firstEntry(Map<K, V> map, boolean remove) {
        Iterator<Map.Entry<K, V>> cursor = map.entrySet().iterator();
        if (!cursor.hasNext()) return null;
        Map.Entry<K, V> entry = snapshot(cursor.next());
        if (remove) cursor.remove();
        return entry;
    }

    static <K, V> Iterator<K> keys(Iterator<Map.Entry<K, V>> entries) {
        return new Iterator<>() {
            public boolean hasNext() { return entries.hasNext(); }
            public K next() { return entries.next().getKey(); }
            public void remove() { entries.remove(); }
        };
    }

    static <K, V> Iterator<V> values(Iterator<Map.Entry<K, V>> entries) {
        return new Iterator<>() {
            public boolean hasNext() { return entries.hasNext(); }
            public V next() { return entries.next().getValue(); }
            public void remove() { entries.remove(); }
        };
    }

    static <E> Enumeration<E> enumeration(Iterator<E> cursor) {
        return new Enumeration<>() {
            public boolean hasMoreElements() { return cursor.hasNext(); }
            public E nextElement() { return cursor.next(); }
        };
    }

    static class Keys<K, V> extends AbstractSet<K> {
        final Map<K, V> map;

        Keys(Map<K, V> map) { this.map = map; }
        public int size() { return map.size(); }
        public void clear() { map.clear(); }
        public boolean contains(Object key) { return map.containsKey(key); }
        public Iterator<K> iterator() { return keys(map.entrySet().iterator()); }
    }

    static class Values<K, V> extends AbstractCollection<V> {
        final Map<K, V> map;

        Values(Map<K, V> map) { this.map = map; }
        public int size() { return map.size(); }
        public void clear() { map.clear(); }
        public boolean contains(Object value) { return map.containsValue(value); }
        public Iterator<V> iterator() { return values(map.entrySet().iterator()); }
    }

    static final class SequencedKeys<K, V> extends Keys<K, V> implements SequencedSet<K> {
        SequencedKeys(SequencedMap<K, V> map) { super(map); }
        public boolean remove(Object key) { return map.keySet().remove(key); }
        public SequencedSet<K> reversed() { return ((SequencedMap<K, V>) map).reversed().sequencedKeySet(); }
    }

    static final class SequencedValues<K, V> extends Values<K, V> implements SequencedCollection<V> {
        SequencedValues(SequencedMap<K, V> map) { super(map); }
        public SequencedCollection<V> reversed() { return ((SequencedMap<K, V>) map).reversed().sequencedValues(); }
    }

    static final class SequencedEntries<K, V> extends AbstractSet<Map.Entry<K, V>> implements SequencedSet<Map.Entry<K, V>> {
        private final SequencedMap<K, V> map;

        SequencedEntries(SequencedMap<K, V> map) { this.map = map; }
        public int size() { return map.size(); }
        public boolean contains(Object entry) { return map.entrySet().contains(entry); }
        public boolean remove(Object entry) { return map.entrySet().remove(entry); }
        public Iterator<Map.Entry<K, V>> iterator() { return map.entrySet().iterator(); }
        public SequencedSet<Map.Entry<K, V>> reversed() { return map.reversed().sequencedEntrySet(); }
    }
}
