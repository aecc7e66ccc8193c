package java.util;

import java.util.RedBlackTree.Node;

/** What a {@link TreeMap} has in common with its ranges: all navigation, built on three ways to find a node. */
abstract class TreeView<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    abstract RedBlackTree<K, V> tree();
    abstract Node<K, V> find(Object key);
    /** The last node of this view, or its first. */
    abstract Node<K, V> end(boolean last);
    /** The nearest node after a key in this view's order, or before it. */
    abstract Node<K, V> nearest(K key, boolean after, boolean inclusive);
    /** The node that follows one in this view, ignoring where the view ends. */
    abstract Node<K, V> after(Node<K, V> node);
    /** This view as a range, to be narrowed or turned round. */
    abstract TreeRange<K, V> range();

    private static <K> K keyOf(Node<K, ?> node) { return node == null ? null : node.key; }

    private Entry<K, V> poll(Node<K, V> node) {
        if (node != null) tree().delete(node);
        return Views.snapshot(node);
    }

    public boolean containsKey(Object key) { return find(key) != null; }

    public V get(Object key) {
        Node<K, V> node = find(key);
        return node == null ? null : node.value;
    }

    public V remove(Object key) {
        Node<K, V> node = find(key);
        if (node == null) return null;
        tree().delete(node);
        return node.value;
    }

    public K firstKey() { return Views.present(end(false)).key; }
    public K lastKey() { return Views.present(end(true)).key; }
    public Entry<K, V> firstEntry() { return Views.snapshot(end(false)); }
    public Entry<K, V> lastEntry() { return Views.snapshot(end(true)); }
    public Entry<K, V> pollFirstEntry() { return poll(end(false)); }
    public Entry<K, V> pollLastEntry() { return poll(end(true)); }
    public Entry<K, V> lowerEntry(K key) { return Views.snapshot(nearest(key, false, false)); }
    public Entry<K, V> floorEntry(K key) { return Views.snapshot(nearest(key, false, true)); }
    public Entry<K, V> ceilingEntry(K key) { return Views.snapshot(nearest(key, true, true)); }
    public Entry<K, V> higherEntry(K key) { return Views.snapshot(nearest(key, true, false)); }
    public K lowerKey(K key) { return keyOf(nearest(key, false, false)); }
    public K floorKey(K key) { return keyOf(nearest(key, false, true)); }
    public K ceilingKey(K key) { return keyOf(nearest(key, true, true)); }
    public K higherKey(K key) { return keyOf(nearest(key, true, false)); }
    public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
    public SortedMap<K, V> headMap(K to) { return headMap(to, false); }
    public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }
    public NavigableMap<K, V> descendingMap() { return range().turned(); }
    public Set<K> keySet() { return navigableKeySet(); }
    public NavigableSet<K> navigableKeySet() { return new TreeKeys<>(this); }
    public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }
    public Set<Entry<K, V>> entrySet() { return new Entries(); }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return range().narrowed(null, new TreeRange.Bound<>(to, inclusive));
    }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return range().narrowed(new TreeRange.Bound<>(from, inclusive), null);
    }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        return range().narrowed(new TreeRange.Bound<>(from, fromInclusive), new TreeRange.Bound<>(to, toInclusive));
    }

    private final class Entries extends AbstractSet<Entry<K, V>> {
        public int size() { return TreeView.this.size(); }
        public boolean isEmpty() { return end(false) == null; }
        public Iterator<Entry<K, V>> iterator() { return new Walker(); }

        public boolean contains(Object element) {
            return element instanceof Entry<?, ?> entry && find(entry.getKey()) != null && Views.holds(TreeView.this, entry);
        }

        public boolean remove(Object element) {
            return element instanceof Entry<?, ?> entry && TreeView.this.remove(entry.getKey(), entry.getValue());
        }
    }

    private final class Walker implements Iterator<Entry<K, V>> {
        private final RedBlackTree<K, V> tree = tree();
        private final Node<K, V> last = end(true);
        private Node<K, V> ahead = end(false);
        private Node<K, V> current;
        private int expected = tree.changes;

        public boolean hasNext() { return ahead != null; }

        public Entry<K, V> next() {
            Node<K, V> node = Views.present(ahead);
            if (tree.changes != expected) throw new ConcurrentModificationException();
            ahead = node == last ? null : after(node);
            return current = node;
        }

        public void remove() {
            if (current == null) throw new IllegalStateException();
            if (tree.changes != expected) throw new ConcurrentModificationException();
            tree.delete(current);
            current = null;
            expected = tree.changes;
        }
    }
}
