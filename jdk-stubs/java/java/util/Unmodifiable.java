package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Views that read through to a collection and refuse every change. */
@SuppressWarnings("serial")
final class Unmodifiable {
    private Unmodifiable() {}

    static UnsupportedOperationException refusal() { return new UnsupportedOperationException(); }

    static <E> List<E> list(List<E> base) {
        return base instanceof RandomAccess ? new Indexed<>(base) : new OfList<>(base);
    }

    static <E> NavigableSet<E> view(NavigableSet<E> base) { return new OfNavigableSet<>(base); }
    static <K, V> NavigableMap<K, V> view(NavigableMap<K, V> base) { return new OfNavigableMap<>(base); }

    static class Cursor<E> implements Iterator<E> {
        private final Iterator<E> base;

        Cursor(Iterator<E> base) { this.base = base; }
        public boolean hasNext() { return base.hasNext(); }
        public E next() { return base.next(); }
        public void remove() { throw refusal(); }
    }

    static class ListCursor<E> extends Cursor<E> implements ListIterator<E> {
        private final ListIterator<E> base;

        ListCursor(ListIterator<E> base) {
            super(base);
            this.base = base;
        }

        public boolean hasPrevious() { return base.hasPrevious(); }
        public E previous() { return base.previous(); }
        public int nextIndex() { return base.nextIndex(); }
        public int previousIndex() { return base.previousIndex(); }
        public void set(E element) { throw refusal(); }
        public void add(E element) { throw refusal(); }
    }

    static class OfCollection<E> implements Collection<E>, Serializable {
        final Collection<E> base;

        OfCollection(Collection<E> base) { this.base = Objects.requireNonNull(base); }
        public Iterator<E> iterator() { return new Cursor<>(base.iterator()); }
        public Spliterator<E> spliterator() { return base.spliterator(); }
        public int size() { return base.size(); }
        public boolean isEmpty() { return base.isEmpty(); }
        public boolean contains(Object element) { return base.contains(element); }
        public boolean containsAll(Collection<?> other) { return base.containsAll(other); }
        public Object[] toArray() { return base.toArray(); }
        public <T> T[] toArray(T[] array) { return base.toArray(array); }
        public void forEach(Consumer<? super E> action) { base.forEach(action); }
        public String toString() { return base.toString(); }
        public boolean add(E element) { throw refusal(); }
        public boolean addAll(Collection<? extends E> other) { throw refusal(); }
        public boolean remove(Object element) { throw refusal(); }
        public boolean removeAll(Collection<?> other) { throw refusal(); }
        public boolean retainAll(Collection<?> other) { throw refusal(); }
        public boolean removeIf(Predicate<? super E> filter) { throw refusal(); }
        public void clear() { throw refusal(); }
    }

    static class OfSet<E> extends OfCollection<E> implements Set<E> {
        OfSet(Set<E> base) { super(base); }
        public boolean equals(Object other) { return other == this || base.equals(other); }
        public int hashCode() { return base.hashCode(); }
    }

    static class OfSortedSet<E> extends OfSet<E> implements SortedSet<E> {
        OfSortedSet(SortedSet<E> base) { super(base); }
        private SortedSet<E> set() { return (SortedSet<E>) base; }
        public Comparator<? super E> comparator() { return set().comparator(); }
        public E first() { return set().first(); }
        public E last() { return set().last(); }
        public SortedSet<E> subSet(E from, E to) { return new OfSortedSet<>(set().subSet(from, to)); }
        public SortedSet<E> headSet(E to) { return new OfSortedSet<>(set().headSet(to)); }
        public SortedSet<E> tailSet(E from) { return new OfSortedSet<>(set().tailSet(from)); }
        public SortedSet<E> reversed() { return new OfSortedSet<>(set().reversed()); }
    }

    static final class OfNavigableSet<E> extends OfSortedSet<E> implements NavigableSet<E> {
        OfNavigableSet(NavigableSet<E> base) { super(base); }
        private NavigableSet<E> set() { return (NavigableSet<E>) base; }
        public E lower(E element) { return set().lower(element); }
        public E floor(E element) { return set().floor(element); }
        public E ceiling(E element) { return set().ceiling(element); }
        public E higher(E element) { return set().higher(element); }
        public E pollFirst() { throw refusal(); }
        public E pollLast() { throw refusal(); }
        public Iterator<E> descendingIterator() { return descendingSet().iterator(); }
        public NavigableSet<E> reversed() { return descendingSet(); }
        public NavigableSet<E> descendingSet() { return view(set().descendingSet()); }
        public NavigableSet<E> headSet(E to, boolean inclusive) { return view(set().headSet(to, inclusive)); }
        public NavigableSet<E> tailSet(E from, boolean inclusive) { return view(set().tailSet(from, inclusive)); }

        public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
            return view(set().subSet(from, fromInclusive, to, toInclusive));
        }
    }

    static class OfList<E> extends OfCollection<E> implements List<E> {
        OfList(List<E> base) { super(base); }
        private List<E> list() { return (List<E>) base; }
        public ListIterator<E> listIterator() { return listIterator(0); }
        public ListIterator<E> listIterator(int index) { return new ListCursor<>(list().listIterator(index)); }
        public List<E> subList(int from, int to) { return Unmodifiable.list(list().subList(from, to)); }
        public E get(int index) { return list().get(index); }
        public int indexOf(Object element) { return list().indexOf(element); }
        public int lastIndexOf(Object element) { return list().lastIndexOf(element); }
        public boolean equals(Object other) { return other == this || base.equals(other); }
        public int hashCode() { return base.hashCode(); }
        public E set(int index, E element) { throw refusal(); }
        public void add(int index, E element) { throw refusal(); }
        public boolean addAll(int index, Collection<? extends E> other) { throw refusal(); }
        public E remove(int index) { throw refusal(); }
        public void replaceAll(UnaryOperator<E> operator) { throw refusal(); }
        public void sort(Comparator<? super E> order) { throw refusal(); }
    }

    private static final class Indexed<E> extends OfList<E> implements RandomAccess {
        Indexed(List<E> base) { super(base); }
    }

    static class OfMap<K, V> implements Map<K, V>, Serializable {
        final Map<K, V> base;

        OfMap(Map<K, V> base) { this.base = Objects.requireNonNull(base); }
        public Set<K> keySet() { return new OfSet<>(base.keySet()); }
        public Collection<V> values() { return new OfCollection<>(base.values()); }
        public Set<Entry<K, V>> entrySet() { return new OfSet<>(new Entries<>(base.entrySet())); }
        public int size() { return base.size(); }
        public boolean isEmpty() { return base.isEmpty(); }
        public boolean containsKey(Object key) { return base.containsKey(key); }
        public boolean containsValue(Object value) { return base.containsValue(value); }
        public V get(Object key) { return base.get(key); }
        public V getOrDefault(Object key, V fallback) { return base.getOrDefault(key, fallback); }
        public void forEach(BiConsumer<? super K, ? super V> action) { base.forEach(action); }
        public String toString() { return base.toString(); }
        public boolean equals(Object other) { return other == this || base.equals(other); }
        public int hashCode() { return base.hashCode(); }
        public V put(K key, V value) { throw refusal(); }
        public V putIfAbsent(K key, V value) { throw refusal(); }
        public void putAll(Map<? extends K, ? extends V> other) { throw refusal(); }
        public V remove(Object key) { throw refusal(); }
        public boolean remove(Object key, Object value) { throw refusal(); }
        public V replace(K key, V value) { throw refusal(); }
        public boolean replace(K key, V expected, V value) { throw refusal(); }
        public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) { throw refusal(); }
        public V computeIfAbsent(K key, Function<? super K, ? extends V> function) { throw refusal(); }
        public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) { throw refusal(); }
        public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) { throw refusal(); }
        public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) { throw refusal(); }
        public void clear() { throw refusal(); }
    }

    static class OfSortedMap<K, V> extends OfMap<K, V> implements SortedMap<K, V> {
        OfSortedMap(SortedMap<K, V> base) { super(base); }
        private SortedMap<K, V> map() { return (SortedMap<K, V>) base; }
        public Comparator<? super K> comparator() { return map().comparator(); }
        public K firstKey() { return map().firstKey(); }
        public K lastKey() { return map().lastKey(); }
        public SortedMap<K, V> subMap(K from, K to) { return new OfSortedMap<>(map().subMap(from, to)); }
        public SortedMap<K, V> headMap(K to) { return new OfSortedMap<>(map().headMap(to)); }
        public SortedMap<K, V> tailMap(K from) { return new OfSortedMap<>(map().tailMap(from)); }
        public SortedMap<K, V> reversed() { return new OfSortedMap<>(map().reversed()); }
    }

    static final class OfNavigableMap<K, V> extends OfSortedMap<K, V> implements NavigableMap<K, V> {
        OfNavigableMap(NavigableMap<K, V> base) { super(base); }
        private NavigableMap<K, V> map() { return (NavigableMap<K, V>) base; }
        public Entry<K, V> lowerEntry(K key) { return Views.snapshot(map().lowerEntry(key)); }
        public Entry<K, V> floorEntry(K key) { return Views.snapshot(map().floorEntry(key)); }
        public Entry<K, V> ceilingEntry(K key) { return Views.snapshot(map().ceilingEntry(key)); }
        public Entry<K, V> higherEntry(K key) { return Views.snapshot(map().higherEntry(key)); }
        public K lowerKey(K key) { return map().lowerKey(key); }
        public K floorKey(K key) { return map().floorKey(key); }
        public K ceilingKey(K key) { return map().ceilingKey(key); }
        public K higherKey(K key) { return map().higherKey(key); }
        public Entry<K, V> firstEntry() { return Views.snapshot(map().firstEntry()); }
        public Entry<K, V> lastEntry() { return Views.snapshot(map().lastEntry()); }
        public Entry<K, V> pollFirstEntry() { throw refusal(); }
        public Entry<K, V> pollLastEntry() { throw refusal(); }
        public NavigableSet<K> navigableKeySet() { return view(map().navigableKeySet()); }
        public NavigableSet<K> descendingKeySet() { return view(map().descendingKeySet()); }
        public NavigableMap<K, V> reversed() { return descendingMap(); }
        public NavigableMap<K, V> descendingMap() { return view(map().descendingMap()); }
        public NavigableMap<K, V> headMap(K to, boolean inclusive) { return view(map().headMap(to, inclusive)); }
        public NavigableMap<K, V> tailMap(K from, boolean inclusive) { return view(map().tailMap(from, inclusive)); }

        public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
            return view(map().subMap(from, fromInclusive, to, toInclusive));
        }
    }

    /** Hands out copies of the entries, since {@code setValue} would change the map. */
    private static final class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
        private final Set<Map.Entry<K, V>> base;

        Entries(Set<Map.Entry<K, V>> base) { this.base = base; }
        public int size() { return base.size(); }
        public boolean contains(Object element) { return base.contains(element); }

        public Iterator<Map.Entry<K, V>> iterator() {
            return new Cursor<>(base.iterator()) {
                public Map.Entry<K, V> next() { return Views.snapshot(super.next()); }
            };
        }
    }
}
