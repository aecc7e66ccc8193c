package java.util;

import java.util.RedBlackTree.Node;

/** The part of a {@link TreeMap} between two bounds, in either direction. A null bound is open. */
final class TreeRange<K, V> extends TreeView<K, V> {
    static final class Bound<K> {
        final K key;
        final boolean inclusive;

        Bound(K key, boolean inclusive) {
            this.key = key;
            this.inclusive = inclusive;
        }
    }

    private final TreeMap<K, V> map;
    private final Bound<K> low;
    private final Bound<K> high;
    private final boolean descending;
    /** The size, as counted when the tree had seen {@code countedAt} changes. */
    private int count = -1;
    private int countedAt;

    TreeRange(TreeMap<K, V> map, Bound<K> low, Bound<K> high, boolean descending) {
        this.map = map;
        this.low = low;
        this.high = high;
        this.descending = descending;
    }

    /** Whether a key is past the high bound, or the low one; {@code closed} lets it touch even an exclusive bound. */
    private boolean beyond(Object key, boolean upwards, boolean closed) {
        Bound<K> bound = upwards ? high : low;
        if (bound == null) return false;
        int order = map.compare(key, bound.key);
        return order == 0 ? !bound.inclusive && !closed : order > 0 == upwards;
    }

    private boolean covers(Object key, boolean closed) {
        return !beyond(key, false, closed) && !beyond(key, true, closed);
    }

    private Node<K, V> within(Node<K, V> node, boolean upwards) {
        return node == null || beyond(node.key, upwards, false) ? null : node;
    }

    RedBlackTree<K, V> tree() { return map.tree(); }
    Node<K, V> find(Object key) { return covers(key, false) ? map.find(key) : null; }
    Node<K, V> after(Node<K, V> node) { return node.neighbour(!descending); }
    TreeRange<K, V> range() { return this; }
    TreeRange<K, V> turned() { return new TreeRange<>(map, low, high, !descending); }

    Node<K, V> end(boolean last) {
        boolean top = last != descending;
        Bound<K> bound = top ? high : low;
        return within(bound == null ? map.end(top) : map.nearest(bound.key, !top, bound.inclusive), !top);
    }

    Node<K, V> nearest(K key, boolean after, boolean inclusive) {
        boolean upwards = after != descending;
        return beyond(key, !upwards, false) ? end(!after) : within(map.nearest(key, upwards, inclusive), upwards);
    }

    /** The bounds are in this view's direction; a null one stays as it is. */
    TreeRange<K, V> narrowed(Bound<K> from, Bound<K> to) {
        if (from != null && !covers(from.key, !from.inclusive)) throw new IllegalArgumentException("fromKey out of range");
        if (to != null && !covers(to.key, !to.inclusive)) throw new IllegalArgumentException("toKey out of range");
        Bound<K> newLow = descending ? to : from;
        Bound<K> newHigh = descending ? from : to;
        if (newLow == null) newLow = low;
        if (newHigh == null) newHigh = high;
        // A lone bound is compared with itself, which rejects a key of the wrong type.
        int order = map.compare((newLow != null ? newLow : newHigh).key, (newHigh != null ? newHigh : newLow).key);
        if (order > 0 && newLow != null && newHigh != null) throw new IllegalArgumentException("fromKey > toKey");
        return new TreeRange<>(map, newLow, newHigh, descending);
    }

    public Comparator<? super K> comparator() {
        return descending ? Orders.opposite(map.comparator()) : map.comparator();
    }

    public boolean isEmpty() { return end(false) == null; }

    public int size() {
        if (low == null && high == null) return map.size();
        if (count < 0 || countedAt != tree().changes) {
            countedAt = tree().changes;
            count = 0;
            for (Iterator<?> cursor = entrySet().iterator(); cursor.hasNext(); cursor.next()) count++;
        }
        return count;
    }

    public V put(K key, V value) {
        if (!covers(key, false)) throw new IllegalArgumentException("key out of range");
        return map.put(key, value);
    }
}
