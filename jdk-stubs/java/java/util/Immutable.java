package java.util;

import java.io.Serializable;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** What the {@code of} factories make. None holds null, and asking one about null is an error. */
@SuppressWarnings({"unchecked", "serial"})
final class Immutable {
    private Immutable() {}

    /** Takes over the array. */
    static <E> List<E> list(Object... elements) {
        for (Object element : elements) Objects.requireNonNull(element);
        return elements.length == 0 ? (List<E>) OfList.EMPTY : new OfList<>(elements);
    }

    static <E> Set<E> set(Object... elements) {
        Set<E> set = new LinkedHashSet<>();
        for (Object element : elements) {
            if (!set.add((E) Objects.requireNonNull(element))) {
                throw new IllegalArgumentException("duplicate element: " + element);
            }
        }
        return new OfSet<>(set);
    }

    /** Takes keys and values in turn. */
    static <K, V> Map<K, V> map(Object... pairs) {
        Map<K, V> map = new LinkedHashMap<>();
        for (int i = 0; i < pairs.length; i += 2) {
            if (map.put((K) Objects.requireNonNull(pairs[i]), (V) Objects.requireNonNull(pairs[i + 1])) != null) {
                throw new IllegalArgumentException("duplicate key: " + pairs[i]);
            }
        }
        return new OfMap<>(map);
    }

    static final class Pair<K, V> extends BasicEntry<K, V> {
        Pair(K key, V value) { super(key, value); }
        public V setValue(V value) { throw new UnsupportedOperationException("not supported"); }
    }

    static final class OfList<E> extends AbstractList<E> implements RandomAccess, Serializable {
        static final List<?> EMPTY = new OfList<>(new Object[0]);
        private final Object[] elements;

        OfList(Object[] elements) { this.elements = elements; }
        public int size() { return elements.length; }
        public Object[] toArray() { return elements.clone(); }
        public boolean contains(Object element) { return indexOf(element) >= 0; }
        public int indexOf(Object element) { return super.indexOf(Objects.requireNonNull(element)); }
        public int lastIndexOf(Object element) { return super.lastIndexOf(Objects.requireNonNull(element)); }

        public ListIterator<E> listIterator(int index) {
            return new Unmodifiable.ListCursor<>(super.listIterator(index));
        }

        public List<E> reversed() { return new Unmodifiable.OfList<>(super.reversed()); }
        public boolean addAll(Collection<? extends E> other) { throw Unmodifiable.refusal(); }
        public boolean addAll(int index, Collection<? extends E> other) { throw Unmodifiable.refusal(); }
        public boolean remove(Object element) { throw Unmodifiable.refusal(); }
        public boolean removeAll(Collection<?> other) { throw Unmodifiable.refusal(); }
        public boolean retainAll(Collection<?> other) { throw Unmodifiable.refusal(); }
        public boolean removeIf(Predicate<? super E> filter) { throw Unmodifiable.refusal(); }
        public void replaceAll(UnaryOperator<E> operator) { throw Unmodifiable.refusal(); }
        public void sort(Comparator<? super E> order) { throw Unmodifiable.refusal(); }
        public void clear() { throw Unmodifiable.refusal(); }

        public E get(int index) {
            if (index < 0 || index >= elements.length) checkShortList(index);
            return (E) elements[index];
        }

        /** The JDK words the failure differently for lists of one or two elements. */
        private void checkShortList(int index) {
            int size = elements.length;
            if (size == 1 || size == 2) throw new IndexOutOfBoundsException("Index: " + index + " Size: " + size);
        }

        public List<E> subList(int from, int to) {
            checkSubList(from, to, elements.length);
            return new OfList<>(Arrays.copyOfRange(elements, from, to));
        }

        public Iterator<E> iterator() {
            return new Iterator<>() {
                private int position;

                public boolean hasNext() { return position < elements.length; }
                public void remove() { throw Unmodifiable.refusal(); }

                public E next() {
                    if (position == elements.length) throw new NoSuchElementException();
                    return (E) elements[position++];
                }
            };
        }
    }

    static final class OfSet<E> extends Unmodifiable.OfSet<E> {
        OfSet(Set<E> base) { super(base); }
        public boolean contains(Object element) { return super.contains(Objects.requireNonNull(element)); }
    }

    static final class OfMap<K, V> extends Unmodifiable.OfMap<K, V> {
        OfMap(Map<K, V> base) { super(base); }
        public V get(Object key) { return super.get(Objects.requireNonNull(key)); }

        public V getOrDefault(Object key, V fallback) {
            return super.getOrDefault(Objects.requireNonNull(key), fallback);
        }

        public boolean containsKey(Object key) { return super.containsKey(Objects.requireNonNull(key)); }
        public boolean containsValue(Object value) { return super.containsValue(Objects.requireNonNull(value)); }
    }
}
