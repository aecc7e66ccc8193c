package java.util;

import java.io.Serializable;
import java.util.RedBlackTree.Node;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A sorted map in a red-black tree. */
@SuppressWarnings({"unchecked", "serial"})
public class TreeMap<K, V> extends TreeView<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    private final Comparator<? super K> comparator;
    private RedBlackTree<K, V> tree = new RedBlackTree<>();

    public TreeMap() { comparator = null; }
    public TreeMap(Comparator<? super K> comparator) { this.comparator = comparator; }

    public TreeMap(Map<? extends K, ? extends V> source) {
        this();
        putAll(source);
    }

    public TreeMap(SortedMap<K, ? extends V> source) {
        this(source.comparator());
        appendAll(source);
    }

    /** Takes entries that are already in order, without comparing them. */
    private void appendAll(Map<K, ? extends V> sorted) {
        for (Map.Entry<K, ? extends V> entry : sorted.entrySet()) {
            tree.attach(tree.highest(), 1, entry.getKey(), entry.getValue());
        }
    }

    final int compare(Object a, K b) {
        return comparator == null ? ((Comparable<K>) a).compareTo(b) : comparator.compare((K) a, b);
    }

    /** In the natural order a key must be comparable, even if there is nothing to compare it with. */
    private K checked(Object key) {
        return comparator == null ? (K) (Comparable<K>) Objects.requireNonNull(key) : (K) key;
    }

    RedBlackTree<K, V> tree() { return tree; }
    Node<K, V> end(boolean last) { return last ? tree.highest() : tree.lowest(); }
    Node<K, V> after(Node<K, V> node) { return node.next(); }
    TreeRange<K, V> range() { return new TreeRange<>(this, null, null, false); }

    Node<K, V> find(Object key) {
        checked(key);
        Node<K, V> node = tree.root;
        while (node != null) {
            int order = compare(key, node.key);
            if (order == 0) break;
            node = order < 0 ? node.left : node.right;
        }
        return node;
    }

    Node<K, V> nearest(K key, boolean after, boolean inclusive) {
        Node<K, V> best = null;
        for (Node<K, V> node = tree.root; node != null; ) {
            int order = compare(key, node.key);
            if (order == 0) return inclusive ? node : node.neighbour(after);
            if (order < 0 == after) best = node;
            node = order < 0 ? node.left : node.right;
        }
        return best;
    }

    public V put(K key, V value) {
        Node<K, V> parent = tree.root;
        checked(key);
        int order = parent == null ? compare(key, key) : 0;
        for (Node<K, V> node = parent; node != null; node = order < 0 ? node.left : node.right) {
            order = compare(key, node.key);
            if (order == 0) return node.setValue(value);
            parent = node;
        }
        tree.attach(parent, order, key, value);
        return null;
    }

    public Comparator<? super K> comparator() { return comparator; }
    public int size() { return tree.size; }

    public void clear() {
        tree.root = null;
        tree.size = 0;
        tree.changes++;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        return super.computeIfAbsent(key, absent -> unchanged(tree.changes, function.apply(absent)));
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return super.computeIfPresent(key, guarded(function));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        return super.compute(key, guarded(function));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        Objects.requireNonNull(value);
        Node<K, V> node = find(key);
        if (node == null) {
            put(key, value);
            return value;
        }
        V merged = node.value == null ? value : unchanged(tree.changes, function.apply(node.value, value));
        if (merged == null) tree.delete(node);
        else node.value = merged;
        return merged;
    }

    private BiFunction<K, V, V> guarded(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        return (key, value) -> unchanged(tree.changes, function.apply(key, value));
    }

    private V unchanged(int expected, V result) {
        if (tree.changes != expected) throw new ConcurrentModificationException();
        return result;
    }

    public Object clone() {
        try {
            TreeMap<K, V> copy = (TreeMap<K, V>) super.clone();
            copy.tree = new RedBlackTree<>();
            copy.appendAll(this);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
