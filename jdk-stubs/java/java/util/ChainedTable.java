package java.util;

import java.lang.ref.Reference;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/**
 * The plain hash table behind {@link Hashtable}, {@link WeakHashMap} and {@link IdentityHashMap}. For the JDK's
 * iteration orders, a new node goes to the start of its chain, an iterator takes the buckets from the last to the
 * first, and {@code forEach} from the first to the last.
 */
@SuppressWarnings("unchecked")
abstract class ChainedTable<K, V> extends AbstractMap<K, V> {
    static final int MAX_BUCKETS = 1 << 30;
    /** Stands for the key null, since a null key in a node means that the collector took it. */
    private static final Object NULL = new Object();

    class Node implements Entry<K, V> {
        private final int hash;
        private final Object key;
        V value;
        private Node next;

        Node(int hash, Object key) {
            this.hash = hash;
            this.key = key;
        }

        Object heldKey() { return key; }
        public V getValue() { return value; }
        public int hashCode() { return hashOf(getKey()) ^ hashOf(value); }
        public String toString() { return getKey() + "=" + value; }

        public K getKey() {
            Object held = heldKey();
            return held == NULL ? null : (K) held;
        }

        public V setValue(V value) {
            V old = this.value;
            this.value = checked(value);
            return old;
        }

        public boolean equals(Object other) {
            return other instanceof Entry<?, ?> that && same(getKey(), that.getKey()) && same(value, that.getValue());
        }
    }

    final float loadFactor;
    Node[] table;
    int size;
    int changes;

    ChainedTable(int buckets, float loadFactor) {
        this.loadFactor = loadFactor;
        table = newTable(buckets);
    }

    private Node[] newTable(int buckets) { return (Node[]) new ChainedTable<?, ?>.Node[buckets]; }

    boolean same(Object a, Object b) { return Objects.equals(a, b); }
    int hashOf(Object object) { return Objects.hashCode(object); }
    int keyHash(Object key) { return hashOf(key); }
    V checked(V value) { return value; }
    Node newNode(int hash, Object key) { return new Node(hash, key); }
    /** Comes before the table is searched or counted. */
    void tidy() {}
    void beforeAdding() {}

    void afterAdding() {
        if (size >= threshold() && table.length < MAX_BUCKETS) resize(2 * table.length, false);
    }

    final int threshold() { return (int) (table.length * loadFactor); }
    private int bucketOf(int hash) { return (hash & Integer.MAX_VALUE) % table.length; }

    final void resize(int buckets, boolean lastBucketFirst) {
        Node[] old = table;
        table = newTable(buckets);
        for (int i = 0; i < old.length; i++) {
            for (Node node = old[lastBucketFirst ? old.length - 1 - i : i], next; node != null; node = next) {
                next = node.next;
                link(node);
            }
        }
    }

    private void link(Node node) {
        int bucket = bucketOf(node.hash);
        node.next = table[bucket];
        table[bucket] = node;
    }

    /** The node keeps its successor, since an iterator may stand on it. */
    final void unlink(Node node) {
        int bucket = bucketOf(node.hash);
        Node previous = null;
        for (Node other = table[bucket]; other != node; other = other.next) {
            if (other == null) return;
            previous = other;
        }
        if (previous == null) table[bucket] = node.next;
        else previous.next = node.next;
        size--;
    }

    private Node find(int hash, Object key) {
        tidy();
        for (Node node = table[bucketOf(hash)]; node != null; node = node.next) {
            if (node.hash == hash && same(key == null ? NULL : key, node.heldKey())) return node;
        }
        return null;
    }

    private Node find(Object key) { return find(keyHash(key), key); }

    /** Gives a clone nodes of its own, in the same order. */
    final void copyNodesOf(ChainedTable<K, V> original) {
        table = newTable(original.table.length);
        size = original.size;
        for (int bucket = 0; bucket < table.length; bucket++) {
            Node last = null;
            for (Node node = original.table[bucket]; node != null; node = node.next) {
                Node copy = newNode(node.hash, node.heldKey());
                copy.value = node.value;
                if (last == null) table[bucket] = copy;
                else last.next = copy;
                last = copy;
            }
        }
    }

    public int size() {
        tidy();
        return size;
    }

    public boolean containsKey(Object key) { return find(key) != null; }

    public boolean containsValue(Object value) {
        for (V present : values()) {
            if (same(value, present)) return true;
        }
        return false;
    }

    public V get(Object key) {
        Node node = find(key);
        return node == null ? null : node.value;
    }

    public V put(K key, V value) {
        checked(value);
        int hash = keyHash(key);
        Node node = find(hash, key);
        if (node != null) return node.setValue(value);
        beforeAdding();
        node = newNode(hash, key == null ? NULL : key);
        node.value = value;
        link(node);
        size++;
        changes++;
        afterAdding();
        return null;
    }

    public V remove(Object key) {
        Node node = find(key);
        return delete(node) ? node.value : null;
    }

    private boolean delete(Node node) {
        if (node == null) return false;
        unlink(node);
        changes++;
        return true;
    }

    public void clear() {
        Arrays.fill(table, null);
        size = 0;
        changes++;
    }

    public void forEach(BiConsumer<? super K, ? super V> action) {
        Objects.requireNonNull(action);
        eachNode(node -> action.accept(node.getKey(), node.value));
    }

    public void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        eachNode(node -> node.setValue(function.apply(node.getKey(), node.value)));
    }

    private void eachNode(Consumer<Node> action) {
        int expected = changes;
        for (Node head : table) {
            for (Node node = head; node != null; node = node.next) {
                Object key = node.heldKey();
                if (key != null) action.accept(node);
                Reference.reachabilityFence(key);
                if (changes != expected) throw new ConcurrentModificationException();
            }
        }
    }

    public Set<K> keySet() {
        return new Views.Keys<>(this) {
            public boolean remove(Object key) { return delete(find(key)); }
            public int hashCode() { return stream().mapToInt(ChainedTable.this::hashOf).sum(); }
            public Spliterator<K> spliterator() { return source(this, Spliterator.DISTINCT); }
        };
    }

    public Collection<V> values() {
        return new Views.Values<>(this) {
            public Spliterator<V> spliterator() { return source(this, 0); }

            public boolean remove(Object value) {
                for (Entry<K, V> entry : entrySet()) {
                    if (same(value, entry.getValue())) return delete((Node) entry);
                }
                return false;
            }
        };
    }

    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<>() {
            public int size() { return ChainedTable.this.size(); }
            public void clear() { ChainedTable.this.clear(); }
            public boolean contains(Object entry) { return nodeOf(entry) != null; }
            public boolean remove(Object entry) { return delete(nodeOf(entry)); }
            public Iterator<Entry<K, V>> iterator() { return new Walker(true); }
            public Spliterator<Entry<K, V>> spliterator() { return source(this, Spliterator.DISTINCT); }
        };
    }

    <E> Spliterator<E> source(Collection<E> view, int traits) { return Spliterators.spliterator(view, traits); }

    private Node nodeOf(Object element) {
        if (!(element instanceof Entry<?, ?> entry)) return null;
        Node node = find(entry.getKey());
        return node != null && node.equals(entry) ? node : null;
    }

    /** What an iterator that began with elements says when it has none to give or to remove. */
    String walkerName() { return null; }

    final class Walker implements Iterator<Entry<K, V>> {
        private final Node[] buckets = table;
        private final boolean failFast;
        private final String name = size == 0 ? null : walkerName();
        private int expected = changes;
        private int bucket = buckets.length;
        private Node ahead;
        private Node current;
        /** These keep the collector from taking a key that {@code hasNext} has promised, or that is in use. */
        private Object keyAhead;
        private Object currentKey;

        Walker(boolean failFast) { this.failFast = failFast; }

        public boolean hasNext() {
            while (keyAhead == null) {
                while (ahead == null && bucket > 0) ahead = buckets[--bucket];
                if (ahead == null) return false;
                keyAhead = ahead.heldKey();
                if (keyAhead == null) ahead = ahead.next;
            }
            return true;
        }

        public Entry<K, V> next() {
            if (failFast && changes != expected) throw new ConcurrentModificationException();
            if (!hasNext()) throw new NoSuchElementException(name);
            current = ahead;
            currentKey = keyAhead;
            ahead = ahead.next;
            keyAhead = null;
            return current;
        }

        public void remove() {
            if (currentKey == null) throw new IllegalStateException(name);
            if (changes != expected) throw new ConcurrentModificationException();
            delete(current);
            currentKey = null;
            expected = changes;
        }
    }
}
