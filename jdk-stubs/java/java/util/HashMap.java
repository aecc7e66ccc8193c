package java.util;

import java.io.Serializable;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * A table of buckets, each a chain of nodes. A bucket that grows long also gets a {@link BucketTree}, which
 * searches it in logarithmic time.
 *
 * <p>Programs print maps, so they see the order of the chains. Hence the moments at which the table doubles, and
 * the end of a chain at which each operation inserts, are those of the JDK.
 */
@SuppressWarnings({"unchecked", "serial"})
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    private static final int MAX_BUCKETS = 1 << 30;
    /** A bucket this long is crowded. */
    private static final int CROWDED = 8;
    /** A table smaller than this relieves a crowded bucket by doubling. */
    private static final int MIN_BUCKETS_FOR_TREES = 64;
    /** The table of every map that has never held anything. */
    private static final Node<?, ?>[] UNUSED = new Node<?, ?>[1];

    static class Node<K, V> extends BasicEntry<K, V> {
        final int hash;
        Node<K, V> next;

        Node(int hash, K key, V value) {
            super(key, value);
            this.hash = hash;
        }
    }

    private final float loadFactor;
    private Node<K, V>[] table = (Node<K, V>[]) UNUSED;
    /** Parallel to the table; null until some bucket needs a tree. */
    private BucketTree<K, V>[] trees;
    /** The size past which the table doubles; while it is unused, the length that it will have, or zero. */
    private int threshold;
    int size;
    int changes;

    public HashMap() { loadFactor = 0.75f; }
    public HashMap(int capacity) { this(capacity, 0.75f); }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        this.loadFactor = loadFactor;
        threshold = powerOfTwoFor(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> source) {
        this();
        copyFrom(source, false);
    }

    public static <K, V> HashMap<K, V> newHashMap(int mappings) {
        return new HashMap<>(capacityFor(mappings, "mappings"));
    }

    static int capacityFor(int count, String things) {
        if (count < 0) throw new IllegalArgumentException("Negative number of " + things + ": " + count);
        return (int) Math.ceil(count / 0.75);
    }

    static int powerOfTwoFor(int capacity) {
        int power = 1;
        while (power < capacity && power < MAX_BUCKETS) power <<= 1;
        return power;
    }

    /** Folds the high half of the hash code into the low one, which chooses the bucket. */
    static int hash(Object key) {
        if (key == null) return 0;
        int code = key.hashCode();
        return code ^ code >>> 16;
    }

    // LinkedHashMap overrides these to keep its own order.

    Node<K, V> newNode(int hash, K key, V value) { return new Node<>(hash, key, value); }
    void accessed(Node<K, V> node) {}
    void inserted() {}
    void removed(Node<K, V> node) {}
    Node<K, V> first() { return size == 0 ? null : firstFrom(0); }

    Node<K, V> after(Node<K, V> node) {
        return node.next != null ? node.next : firstFrom((node.hash & table.length - 1) + 1);
    }

    void eachNode(Consumer<? super Node<K, V>> action) {
        for (Node<K, V> head : table) {
            for (Node<K, V> node = head; node != null; node = node.next) action.accept(node);
        }
    }

    private Node<K, V> firstFrom(int bucket) {
        Node<K, V>[] table = this.table;
        for (; bucket < table.length; bucket++) {
            if (table[bucket] != null) return table[bucket];
        }
        return null;
    }

    final Node<K, V> find(int hash, Object key) {
        Node<K, V>[] table = this.table;
        int bucket = hash & table.length - 1;
        if (trees != null && trees[bucket] != null) return trees[bucket].find(hash, key);
        for (Node<K, V> node = table[bucket]; node != null; node = node.next) {
            if (node.hash == hash && (node.key == key || key != null && key.equals(node.key))) return node;
        }
        return null;
    }

    /** Adds a key that is absent at the end of its bucket. */
    private void append(int hash, K key, V value) {
        if (table == UNUSED) grow();
        Node<K, V> node = newNode(hash, key, value);
        int bucket = hash & table.length - 1;
        if (table[bucket] == null) table[bucket] = node;
        else collide(bucket, node, false);
        changes++;
        if (++size > threshold) grow();
    }

    /** Adds a key that is absent at the start of its bucket, after {@link #makeRoom}. */
    private void prepend(int hash, K key, V value) {
        Node<K, V> node = newNode(hash, key, value);
        int bucket = hash & table.length - 1;
        if (table[bucket] == null) table[bucket] = node;
        else collide(bucket, node, true);
        changes++;
        size++;
        inserted();
    }

    private void makeRoom() {
        if (size > threshold || table == UNUSED) grow();
    }

    private void collide(int bucket, Node<K, V> node, boolean atStart) {
        if (trees != null && trees[bucket] != null) {
            table[bucket] = trees[bucket].add(node);
            return;
        }
        Node<K, V> last = table[bucket];
        int length = 2;
        for (; last.next != null; last = last.next) length++;
        if (atStart) {
            node.next = table[bucket];
            table[bucket] = node;
        } else {
            last.next = node;
        }
        if (length < (atStart ? CROWDED : CROWDED + 1)) return;
        if (table.length < MIN_BUCKETS_FOR_TREES) grow();
        else plantTree(bucket);
    }

    private void plantTree(int bucket) {
        if (trees == null) trees = (BucketTree<K, V>[]) new BucketTree<?, ?>[table.length];
        trees[bucket] = new BucketTree<>(table[bucket]);
        table[bucket] = trees[bucket].head();
    }

    /** Takes a node out; an iterator asks to {@code keepOrder} of the others. */
    final void unlink(Node<K, V> node, boolean keepOrder) {
        int bucket = node.hash & table.length - 1;
        if (trees != null && trees[bucket] != null) {
            BucketTree<K, V> tree = trees[bucket];
            if (!tree.remove(node, keepOrder)) trees[bucket] = null;
            table[bucket] = tree.head();
        } else if (table[bucket] == node) {
            table[bucket] = node.next;
        } else {
            Node<K, V> previous = table[bucket];
            while (previous.next != node) previous = previous.next;
            previous.next = node.next;
        }
        changes++;
        size--;
        removed(node);
    }

    /** Makes the first table, or doubles it: each chain splits in two by one more bit of the hash. */
    private void grow() {
        Node<K, V>[] old = table;
        int half = old.length;
        if (half == MAX_BUCKETS) {
            threshold = Integer.MAX_VALUE;
            return;
        }
        int length = old != UNUSED ? 2 * half : threshold > 0 ? threshold : 16;
        Node<K, V>[] larger = (Node<K, V>[]) new Node<?, ?>[length];
        threshold = old != UNUSED && half >= 16 && threshold > 0 ? (int) (2.0 * threshold) : (int) (length * loadFactor);
        table = larger;
        for (int bucket = 0; bucket < half; bucket++) {
            Node<K, V> low = null;
            Node<K, V> high = null;
            for (Node<K, V> node = old[bucket], next; node != null; node = next) {
                next = node.next;
                node.next = null;
                if ((node.hash & half) == 0) {
                    if (low == null) larger[bucket] = node;
                    else low.next = node;
                    low = node;
                } else {
                    if (high == null) larger[bucket + half] = node;
                    else high.next = node;
                    high = node;
                }
            }
        }
        if (trees != null) splitTrees(half);
    }

    private void splitTrees(int half) {
        BucketTree<K, V>[] old = trees;
        trees = (BucketTree<K, V>[]) new BucketTree<?, ?>[2 * half];
        for (int bucket = 0; bucket < 2 * half; bucket++) {
            BucketTree<K, V> tree = old[bucket & half - 1];
            if (tree == null) continue;
            int length = 0;
            for (Node<K, V> node = table[bucket]; node != null; node = node.next) length++;
            if (length < CROWDED - 1) continue;
            if (length == tree.size) trees[bucket] = tree;
            else plantTree(bucket);
        }
    }

    final V store(K key, V value, boolean mayEvict) {
        int hash = hash(key);
        Node<K, V> node = find(hash, key);
        if (node == null) {
            append(hash, key, value);
            if (mayEvict) inserted();
            return null;
        }
        V old = node.value;
        node.value = value;
        accessed(node);
        return old;
    }

    final void copyFrom(Map<? extends K, ? extends V> source, boolean mayEvict) {
        int count = source.size();
        if (count == 0) return;
        if (table == UNUSED) threshold = Math.max(threshold, powerOfTwoFor((int) (count / loadFactor + 1)));
        else while (count > threshold) grow();
        for (Map.Entry<? extends K, ? extends V> entry : source.entrySet()) {
            store(entry.getKey(), entry.getValue(), mayEvict);
        }
    }

    public int size() { return size; }
    public boolean isEmpty() { return size == 0; }
    public boolean containsKey(Object key) { return find(hash(key), key) != null; }
    public V put(K key, V value) { return store(key, value, true); }
    public void putAll(Map<? extends K, ? extends V> other) { copyFrom(other, true); }
    public Set<K> keySet() { return keyView != null ? keyView : (keyView = new HashViews.Keys<>(this)); }
    public Collection<V> values() { return valueView != null ? valueView : (valueView = new HashViews.Values<>(this)); }
    public Set<Map.Entry<K, V>> entrySet() { return new HashViews.Entries<>(this); }

    public V get(Object key) {
        Node<K, V> node = find(hash(key), key);
        return node == null ? null : node.value;
    }

    public V getOrDefault(Object key, V fallback) {
        Node<K, V> node = find(hash(key), key);
        return node == null ? fallback : node.value;
    }

    public V putIfAbsent(K key, V value) {
        int hash = hash(key);
        Node<K, V> node = find(hash, key);
        if (node == null) {
            append(hash, key, value);
            inserted();
            return null;
        }
        accessed(node);
        return node.value != null ? node.value : node.setValue(value);
    }

    final Node<K, V> delete(Object key) {
        Node<K, V> node = find(hash(key), key);
        if (node != null) unlink(node, false);
        return node;
    }

    final Node<K, V> findEntry(Object key, Object value) {
        Node<K, V> node = find(hash(key), key);
        return node != null && Objects.equals(value, node.value) ? node : null;
    }

    public V remove(Object key) {
        Node<K, V> node = delete(key);
        return node == null ? null : node.value;
    }

    public boolean remove(Object key, Object value) {
        Node<K, V> node = findEntry(key, value);
        if (node != null) unlink(node, false);
        return node != null;
    }

    public V replace(K key, V value) { return find(hash(key), key) == null ? null : store(key, value, true); }

    public boolean replace(K key, V expected, V value) {
        if (findEntry(key, expected) == null) return false;
        store(key, value, true);
        return true;
    }

    public void clear() {
        if (size > 0) Arrays.fill(table, null);
        trees = null;
        size = 0;
        changes++;
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        if (function == null) throw new NullPointerException();
        int hash = hash(key);
        makeRoom();
        Node<K, V> node = find(hash, key);
        if (node != null && node.value != null) {
            accessed(node);
            return node.value;
        }
        int expected = changes;
        V value = function.apply(key);
        return settle(expected, value == null ? null : node, hash, key, value);
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        if (function == null) throw new NullPointerException();
        int hash = hash(key);
        Node<K, V> node = find(hash, key);
        if (node == null || node.value == null) return null;
        return settle(changes, node, hash, key, function.apply(key, node.value));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        if (function == null) throw new NullPointerException();
        int hash = hash(key);
        makeRoom();
        Node<K, V> node = find(hash, key);
        return settle(changes, node, hash, key, function.apply(key, node == null ? null : node.value));
    }

    public V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        if (value == null || function == null) throw new NullPointerException();
        int hash = hash(key);
        makeRoom();
        Node<K, V> node = find(hash, key);
        return settle(changes, node, hash, key, node == null || node.value == null ? value : function.apply(node.value, value));
    }

    /** Records what a function computed for a key, where null means no entry, unless the function changed the map. */
    private V settle(int expected, Node<K, V> node, int hash, K key, V value) {
        if (changes != expected) throw new ConcurrentModificationException();
        if (node == null) {
            if (value != null) prepend(hash, key, value);
        } else if (value == null) {
            unlink(node, false);
        } else {
            node.value = value;
            accessed(node);
        }
        return value;
    }

    final void visit(Object argument, Consumer<? super Node<K, V>> action) {
        Objects.requireNonNull(argument);
        int expected = changes;
        eachNode(action);
        if (changes != expected) throw new ConcurrentModificationException();
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        visit(action, node -> action.accept(node.key, node.value));
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        visit(function, node -> node.value = function.apply(node.key, node.value));
    }

    /** Lets go of the nodes that a fresh clone shares with its original. */
    void disown() {
        table = (Node<K, V>[]) UNUSED;
        trees = null;
        threshold = size = 0;
    }

    public Object clone() {
        try {
            HashMap<K, V> copy = (HashMap<K, V>) super.clone();
            copy.disown();
            copy.copyFrom(this, false);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
