package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Views that hold one lock around each call to a collection. Whoever iterates must hold it too. */
@SuppressWarnings("serial")
final class Locked {
    private Locked() {}

    static <E> List<E> list(List<E> base, Object lock) {
        return base instanceof RandomAccess ? new Indexed<>(base, lock) : new OfList<>(base, lock);
    }

    static class OfCollection<E> implements Collection<E>, Serializable {
        final Collection<E> base;
        final Object lock;

        /** With no lock given, the view is its own. */
        OfCollection(Collection<E> base, Object lock) {
            this.base = Objects.requireNonNull(base);
            this.lock = lock == null ? this : lock;
        }

        public Iterator<E> iterator() { return base.iterator(); }
        public Spliterator<E> spliterator() { return base.spliterator(); }
        public int size() { synchronized (lock) { return base.size(); } }
        public boolean isEmpty() { synchronized (lock) { return base.isEmpty(); } }
        public boolean contains(Object element) { synchronized (lock) { return base.contains(element); } }
        public boolean containsAll(Collection<?> other) { synchronized (lock) { return base.containsAll(other); } }
        public Object[] toArray() { synchronized (lock) { return base.toArray(); } }
        public <T> T[] toArray(T[] array) { synchronized (lock) { return base.toArray(array); } }
        public void forEach(Consumer<? super E> action) { synchronized (lock) { base.forEach(action); } }
        public String toString() { synchronized (lock) { return base.toString(); } }
        public boolean add(E element) { synchronized (lock) { return base.add(element); } }
        public boolean addAll(Collection<? extends E> other) { synchronized (lock) { return base.addAll(other); } }
        public boolean remove(Object element) { synchronized (lock) { return base.remove(element); } }
        public boolean removeAll(Collection<?> other) { synchronized (lock) { return base.removeAll(other); } }
        public boolean retainAll(Collection<?> other) { synchronized (lock) { return base.retainAll(other); } }
        public boolean removeIf(Predicate<? super E> filter) { synchronized (lock) { return base.removeIf(filter); } }
        public void clear() { synchronized (lock) { base.clear(); } }
    }

    static class OfSet<E> extends OfCollection<E> implements Set<E> {
        OfSet(Set<E> base, Object lock) { super(base, lock); }
        public boolean equals(Object other) { synchronized (lock) { return other == this || base.equals(other); } }
        public int hashCode() { synchronized (lock) { return base.hashCode(); } }
    }

    static final class OfSortedSet<E> extends OfSet<E> implements SortedSet<E> {
        OfSortedSet(SortedSet<E> base, Object lock) { super(base, lock); }
        private SortedSet<E> set() { return (SortedSet<E>) base; }
        private SortedSet<E> view(SortedSet<E> part) { return new OfSortedSet<>(part, lock); }
        public Comparator<? super E> comparator() { synchronized (lock) { return set().comparator(); } }
        public E first() { synchronized (lock) { return set().first(); } }
        public E last() { synchronized (lock) { return set().last(); } }
        public SortedSet<E> subSet(E from, E to) { synchronized (lock) { return view(set().subSet(from, to)); } }
        public SortedSet<E> headSet(E to) { synchronized (lock) { return view(set().headSet(to)); } }
        public SortedSet<E> tailSet(E from) { synchronized (lock) { return view(set().tailSet(from)); } }
        public SortedSet<E> reversed() { synchronized (lock) { return view(set().reversed()); } }
    }

    private static class OfList<E> extends OfCollection<E> implements List<E> {
        OfList(List<E> base, Object lock) { super(base, lock); }
        private List<E> list() { return (List<E>) base; }
        public ListIterator<E> listIterator() { return list().listIterator(); }
        public ListIterator<E> listIterator(int index) { return list().listIterator(index); }
        public E get(int index) { synchronized (lock) { return list().get(index); } }
        public int indexOf(Object element) { synchronized (lock) { return list().indexOf(element); } }
        public int lastIndexOf(Object element) { synchronized (lock) { return list().lastIndexOf(element); } }
        public E set(int index, E element) { synchronized (lock) { return list().set(index, element); } }
        public void add(int index, E element) { synchronized (lock) { list().add(index, element); } }

        public boolean addAll(int index, Collection<? extends E> other) {
            synchronized (lock) { return list().addAll(index, other); }
        }

        public E remove(int index) { synchronized (lock) { return list().remove(index); } }
        public void replaceAll(UnaryOperator<E> operator) { synchronized (lock) { list().replaceAll(operator); } }
        public void sort(Comparator<? super E> order) { synchronized (lock) { list().sort(order); } }
        public boolean equals(Object other) { synchronized (lock) { return other == this || base.equals(other); } }
        public int hashCode() { synchronized (lock) { return base.hashCode(); } }

        public List<E> subList(int from, int to) {
            synchronized (lock) { return Locked.list(list().subList(from, to), lock); }
        }
    }

    private static final class Indexed<E> extends OfList<E> implements RandomAccess {
        Indexed(List<E> base, Object lock) { super(base, lock); }
    }

    static class OfMap<K, V> implements Map<K, V>, Serializable {
        final Map<K, V> base;
        final Object lock;

        OfMap(Map<K, V> base, Object lock) {
            this.base = Objects.requireNonNull(base);
            this.lock = lock == null ? this : lock;
        }

        public Set<K> keySet() { synchronized (lock) { return new OfSet<>(base.keySet(), lock); } }
        public Collection<V> values() { synchronized (lock) { return new OfCollection<>(base.values(), lock); } }
        public Set<Entry<K, V>> entrySet() { synchronized (lock) { return new OfSet<>(base.entrySet(), lock); } }
        public int size() { synchronized (lock) { return base.size(); } }
        public boolean isEmpty() { synchronized (lock) { return base.isEmpty(); } }
        public boolean containsKey(Object key) { synchronized (lock) { return base.containsKey(key); } }
        public boolean containsValue(Object value) { synchronized (lock) { return base.containsValue(value); } }
        public V get(Object key) { synchronized (lock) { return base.get(key); } }

        public V getOrDefault(Object key, V fallback) {
            synchronized (lock) { return base.getOrDefault(key, fallback); }
        }

        public void forEach(BiConsumer<? super K, ? super V> action) { synchronized (lock) { base.forEach(action); } }
        public String toString() { synchronized (lock) { return base.toString(); } }
        public boolean equals(Object other) { synchronized (lock) { return other == this || base.equals(other); } }
        public int hashCode() { synchronized (lock) { return base.hashCode(); } }
        public V put(K key, V value) { synchronized (lock) { return base.put(key, value); } }
        public V putIfAbsent(K key, V value) { synchronized (lock) { return base.putIfAbsent(key, value); } }
        public void putAll(Map<? extends K, ? extends V> other) { synchronized (lock) { base.putAll(other); } }
        public V remove(Object key) { synchronized (lock) { return base.remove(key); } }
        public boolean remove(Object key, Object value) { synchronized (lock) { return base.remove(key, value); } }
        public V replace(K key, V value) { synchronized (lock) { return base.replace(key, value); } }

        public boolean replace(K key, V expected, V value) {
            synchronized (lock) { return base.replace(key, expected, value); }
        }

        public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
            synchronized (lock) { base.replaceAll(function); }
        }

        public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
            synchronized (lock) { return base.computeIfAbsent(key, function); }
        }

        public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
            synchronized (lock) { return base.computeIfPresent(key, function); }
        }

        public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
            synchronized (lock) { return base.compute(key, function); }
        }

        public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
            synchronized (lock) { return base.merge(key, value, function); }
        }

        public void clear() { synchronized (lock) { base.clear(); } }
    }

    static final class OfSortedMap<K, V> extends OfMap<K, V> implements SortedMap<K, V> {
        OfSortedMap(SortedMap<K, V> base, Object lock) { super(base, lock); }
        private SortedMap<K, V> map() { return (SortedMap<K, V>) base; }
        private SortedMap<K, V> view(SortedMap<K, V> part) { return new OfSortedMap<>(part, lock); }
        public Comparator<? super K> comparator() { synchronized (lock) { return map().comparator(); } }
        public K firstKey() { synchronized (lock) { return map().firstKey(); } }
        public K lastKey() { synchronized (lock) { return map().lastKey(); } }
        public SortedMap<K, V> subMap(K from, K to) { synchronized (lock) { return view(map().subMap(from, to)); } }
        public SortedMap<K, V> headMap(K to) { synchronized (lock) { return view(map().headMap(to)); } }
        public SortedMap<K, V> tailMap(K from) { synchronized (lock) { return view(map().tailMap(from)); } }
        public SortedMap<K, V> reversed() { synchronized (lock) { return view(map().reversed()); } }
    }
}
