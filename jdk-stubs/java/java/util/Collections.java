package java.util;

import java.io.Serializable;
import java.util.random.RandomGenerator;

/** Algorithms on collections, and wrappers around them. */
@SuppressWarnings({"unchecked", "serial"})
public class Collections {
    @SuppressWarnings("rawtypes")
    public static final List EMPTY_LIST = emptyList();
    @SuppressWarnings("rawtypes")
    public static final Set EMPTY_SET = emptySet();
    @SuppressWarnings("rawtypes")
    public static final Map EMPTY_MAP = emptyMap();

    private Collections() {}

    public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
    public static <T> Comparator<T> reverseOrder() { return Orders.opposite(null); }
    public static <T> Comparator<T> reverseOrder(Comparator<T> order) { return Orders.opposite(order); }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return binarySearch((List<T>) list, key, null);
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> comparator) {
        Comparator<? super T> order = Orders.orNatural(comparator);
        int low = 0;
        for (int high = list.size() - 1; low <= high; ) {
            int middle = low + high >>> 1;
            int side = order.compare(list.get(middle), key);
            if (side == 0) return middle;
            if (side < 0) low = middle + 1;
            else high = middle - 1;
        }
        return ~low;
    }

    /** Sets the first elements of a list, in time that is linear for a linked one too. */
    static <T> void overwrite(List<T> list, Object[] elements) {
        ListIterator<T> cursor = list.listIterator();
        for (Object element : elements) {
            cursor.next();
            cursor.set((T) element);
        }
    }

    public static void reverse(List<?> list) {
        Object[] elements = list.toArray();
        MergeSort.reverse(elements, 0, elements.length);
        if (elements.length > 1) overwrite(list, elements);
    }

    public static void shuffle(List<?> list) { shuffle(list, new Random()); }
    public static void shuffle(List<?> list, Random random) { shuffle(list, (RandomGenerator) random); }

    public static void shuffle(List<?> list, RandomGenerator random) {
        Object[] elements = list.toArray();
        for (int last = elements.length - 1; last > 0; last--) {
            int chosen = random.nextInt(last + 1);
            Object element = elements[chosen];
            elements[chosen] = elements[last];
            elements[last] = element;
        }
        if (elements.length > 1) overwrite(list, elements);
    }

    public static void rotate(List<?> list, int distance) {
        Object[] elements = list.toArray();
        int shift = elements.length == 0 ? 0 : Math.floorMod(distance, elements.length);
        if (shift == 0) return;
        MergeSort.reverse(elements, 0, elements.length);
        MergeSort.reverse(elements, 0, shift);
        MergeSort.reverse(elements, shift, elements.length);
        overwrite(list, elements);
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> objects = (List<Object>) list;
        objects.set(i, objects.set(j, objects.get(i)));
    }

    public static <T> void fill(List<? super T> list, T element) {
        overwrite(list, nCopies(list.size(), element).toArray());
    }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) throw new IndexOutOfBoundsException("Source does not fit in dest");
        overwrite(target, source.toArray());
    }

    public static <T> boolean replaceAll(List<T> list, T old, T replacement) {
        boolean changed = false;
        for (ListIterator<T> cursor = list.listIterator(); Views.seek(cursor, old); changed = true) cursor.set(replacement);
        return changed;
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> all) {
        return min(all, null);
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> all) {
        return max(all, null);
    }

    public static <T> T min(Collection<? extends T> all, Comparator<? super T> order) {
        return extreme(all, order, -1);
    }

    public static <T> T max(Collection<? extends T> all, Comparator<? super T> order) { return extreme(all, order, 1); }

    private static <T> T extreme(Collection<? extends T> all, Comparator<? super T> comparator, long sign) {
        Comparator<? super T> order = Orders.orNatural(comparator);
        Iterator<? extends T> cursor = all.iterator();
        T best = cursor.next();
        while (cursor.hasNext()) {
            T element = cursor.next();
            if (sign * order.compare(element, best) > 0) best = element;
        }
        return best;
    }

    public static int indexOfSubList(List<?> list, List<?> part) {
        for (int at = 0; at + part.size() <= list.size(); at++) {
            if (part.equals(list.subList(at, at + part.size()))) return at;
        }
        return -1;
    }

    public static int lastIndexOfSubList(List<?> list, List<?> part) {
        for (int at = list.size() - part.size(); at >= 0; at--) {
            if (part.equals(list.subList(at, at + part.size()))) return at;
        }
        return -1;
    }

    public static int frequency(Collection<?> all, Object element) {
        int count = 0;
        for (Iterator<?> cursor = all.iterator(); Views.seek(cursor, element); ) count++;
        return count;
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        boolean searchFirst = a instanceof Set || !(b instanceof Set) && a.size() > b.size();
        for (Object element : searchFirst ? b : a) {
            if ((searchFirst ? a : b).contains(element)) return false;
        }
        return true;
    }

    @SafeVarargs
    public static <T> boolean addAll(Collection<? super T> target, T... elements) {
        boolean changed = false;
        for (T element : elements) changed |= target.add(element);
        return changed;
    }

    public static <T> Enumeration<T> enumeration(Collection<T> source) { return Views.enumeration(source.iterator()); }

    public static <T> ArrayList<T> list(Enumeration<T> source) {
        ArrayList<T> list = new ArrayList<>();
        while (source.hasMoreElements()) list.add(source.nextElement());
        return list;
    }

    public static final <T> List<T> emptyList() { return (List<T>) Copies.NONE; }
    public static final <T> Set<T> emptySet() { return (Set<T>) FixedSet.EMPTY; }
    public static final <K, V> Map<K, V> emptyMap() { return (Map<K, V>) FixedMap.EMPTY; }
    public static <T> SortedSet<T> emptySortedSet() { return emptyNavigableSet(); }
    public static <T> NavigableSet<T> emptyNavigableSet() { return unmodifiableNavigableSet(new TreeSet<>()); }
    public static final <K, V> SortedMap<K, V> emptySortedMap() { return emptyNavigableMap(); }
    public static final <K, V> NavigableMap<K, V> emptyNavigableMap() { return Unmodifiable.view(new TreeMap<K, V>()); }
    public static <T> Iterator<T> emptyIterator() { return Collections.<T>emptyList().iterator(); }
    public static <T> ListIterator<T> emptyListIterator() { return Collections.<T>emptyList().listIterator(); }
    public static <T> Enumeration<T> emptyEnumeration() { return enumeration(emptyList()); }
    public static <T> List<T> singletonList(T element) { return new Copies<>(1, element); }
    public static <T> Set<T> singleton(T element) { return new FixedSet<>(singletonList(element)); }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        return new FixedMap<>(singleton(new AbstractMap.SimpleImmutableEntry<>(key, value)));
    }

    public static <T> List<T> nCopies(int count, T element) {
        if (count < 0) throw new IllegalArgumentException("List length = " + count);
        return new Copies<>(count, element);
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> base) {
        return new Unmodifiable.OfCollection<>((Collection<T>) base);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> base) { return Unmodifiable.list((List<T>) base); }
    public static <T> Set<T> unmodifiableSet(Set<? extends T> base) { return new Unmodifiable.OfSet<>((Set<T>) base); }

    public static <T> SortedSet<T> unmodifiableSortedSet(SortedSet<T> base) {
        return new Unmodifiable.OfSortedSet<>(base);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> base) {
        return new Unmodifiable.OfMap<>((Map<K, V>) base);
    }

    public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, ? extends V> base) {
        return new Unmodifiable.OfSortedMap<>((SortedMap<K, V>) base);
    }

    public static <T> NavigableSet<T> unmodifiableNavigableSet(NavigableSet<T> base) { return Unmodifiable.view(base); }

    public static <K, V> NavigableMap<K, V> unmodifiableNavigableMap(NavigableMap<K, ? extends V> base) {
        return Unmodifiable.view((NavigableMap<K, V>) base);
    }

    public static <T> Collection<T> synchronizedCollection(Collection<T> base) {
        return new Locked.OfCollection<>(base, null);
    }

    public static <T> List<T> synchronizedList(List<T> base) { return Locked.list(base, null); }
    public static <T> Set<T> synchronizedSet(Set<T> base) { return new Locked.OfSet<>(base, null); }
    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> base) { return new Locked.OfMap<>(base, null); }

    public static <T> SortedSet<T> synchronizedSortedSet(SortedSet<T> base) {
        return new Locked.OfSortedSet<>(base, null);
    }

    public static <K, V> SortedMap<K, V> synchronizedSortedMap(SortedMap<K, V> base) {
        return new Locked.OfSortedMap<>(base, null);
    }

    public static <E> List<E> checkedList(List<E> base, Class<E> type) { return Checked.list(base, type); }
    public static <E> Set<E> checkedSet(Set<E> base, Class<E> type) { return new Checked.OfSet<>(base, type); }

    public static <E> Collection<E> checkedCollection(Collection<E> base, Class<E> type) {
        return new Checked.OfCollection<>(base, type);
    }

    public static <T> Queue<T> asLifoQueue(Deque<T> stack) {
        Objects.requireNonNull(stack);
        return new AbstractQueue<>() {
            public int size() { return stack.size(); }
            public Iterator<T> iterator() { return stack.iterator(); }
            public boolean offer(T element) { return stack.offerFirst(element); }
            public T poll() { return stack.pollFirst(); }
            public T peek() { return stack.peekFirst(); }
            public T remove() { return stack.removeFirst(); }
            public T element() { return stack.getFirst(); }
            public void clear() { stack.clear(); }

            public boolean add(T element) {
                stack.addFirst(element);
                return true;
            }
        };
    }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> map) {
        if (!map.isEmpty()) throw new IllegalArgumentException("Map is non-empty");
        return new Views.Keys<>(map) {
            public boolean add(E element) { return map.put(element, Boolean.TRUE) == null; }
            public boolean remove(Object element) { return map.remove(element) != null; }
        };
    }

    private static final class Copies<E> extends AbstractList<E> implements RandomAccess, Serializable {
        static final List<?> NONE = new Copies<>(0, null);
        private final int count;
        private final E element;

        Copies(int count, E element) {
            this.count = count;
            this.element = element;
        }

        public int size() { return count; }

        public Iterator<E> iterator() {
            return count == 1 ? new Unmodifiable.Cursor<>(super.iterator()) : super.iterator();
        }

        public E get(int index) {
            if (this == NONE) throw new IndexOutOfBoundsException("Index: " + index);
            if (index < 0 || index >= count) throw badPosition(index, count);
            return element;
        }

        public void sort(Comparator<? super E> order) {
            if (count > 1) throw new UnsupportedOperationException();
        }
    }

    private static final class FixedSet<E> extends AbstractSet<E> implements Serializable {
        static final Set<?> EMPTY = new FixedSet<>(emptyList());
        private final List<E> elements;

        FixedSet(List<E> elements) { this.elements = elements; }
        public int size() { return elements.size(); }
        public Iterator<E> iterator() { return elements.iterator(); }
    }

    private static final class FixedMap<K, V> extends AbstractMap<K, V> implements Serializable {
        static final Map<?, ?> EMPTY = new FixedMap<>(emptySet());
        private final Set<Entry<K, V>> entries;

        FixedMap(Set<Entry<K, V>> entries) { this.entries = entries; }
        public Set<Entry<K, V>> entrySet() { return entries; }
    }
}
