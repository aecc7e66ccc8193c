package java.util;

/**
 * The keys of a navigable map as a set: the key view of a {@link TreeMap}, and most of {@link TreeSet}. It is
 * public only for the sorted sets of java.util.concurrent.
 */
public class TreeKeys<E> extends AbstractSet<E> implements NavigableSet<E> {
    protected NavigableMap<E, ?> map;

    protected TreeKeys(NavigableMap<E, ?> map) { this.map = map; }

    /** A set of the same kind over a view of the map. */
    protected NavigableSet<E> over(NavigableMap<E, ?> view) { return new TreeKeys<>(view); }

    private static <E> E keyOf(Map.Entry<E, ?> entry) { return entry == null ? null : entry.getKey(); }

    public int size() { return map.size(); }
    public boolean isEmpty() { return map.isEmpty(); }
    public boolean contains(Object element) { return map.containsKey(element); }
    public void clear() { map.clear(); }
    public Comparator<? super E> comparator() { return map.comparator(); }
    public Iterator<E> iterator() { return Views.keys(map.entrySet().iterator()); }
    public Iterator<E> descendingIterator() { return descendingSet().iterator(); }
    public E first() { return map.firstKey(); }
    public E last() { return map.lastKey(); }
    public E lower(E element) { return map.lowerKey(element); }
    public E floor(E element) { return map.floorKey(element); }
    public E ceiling(E element) { return map.ceilingKey(element); }
    public E higher(E element) { return map.higherKey(element); }
    public E pollFirst() { return keyOf(map.pollFirstEntry()); }
    public E pollLast() { return keyOf(map.pollLastEntry()); }
    public NavigableSet<E> descendingSet() { return over(map.descendingMap()); }
    public NavigableSet<E> headSet(E to, boolean inclusive) { return over(map.headMap(to, inclusive)); }
    public NavigableSet<E> tailSet(E from, boolean inclusive) { return over(map.tailMap(from, inclusive)); }
    public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }
    public SortedSet<E> headSet(E to) { return headSet(to, false); }
    public SortedSet<E> tailSet(E from) { return tailSet(from, true); }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return over(map.subMap(from, fromInclusive, to, toInclusive));
    }

    public boolean remove(Object element) {
        RedBlackTree<?, ?> tree = ((TreeView<?, ?>) map).tree();
        int before = tree.size;
        map.remove(element);
        return tree.size != before;
    }
}
