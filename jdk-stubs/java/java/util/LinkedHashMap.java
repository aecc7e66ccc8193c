package java.util;

import java.util.function.Consumer;

/** A hash map whose nodes also form a list, in the order of insertion or of last use. */
@SuppressWarnings("serial")
public class LinkedHashMap<K, V> extends HashMap<K, V> implements SequencedMap<K, V> {
    static final class Linked<K, V> extends Node<K, V> {
        Linked<K, V> older;
        Linked<K, V> newer;

        Linked(int hash, K key, V value) { super(hash, key, value); }
    }

    private boolean accessOrder;
    private Linked<K, V> eldest;
    private Linked<K, V> newest;

    public LinkedHashMap() {}
    public LinkedHashMap(int capacity) { super(capacity); }
    public LinkedHashMap(int capacity, float loadFactor) { super(capacity, loadFactor); }
    public LinkedHashMap(Map<? extends K, ? extends V> source) { super(source); }

    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }

    public static <K, V> LinkedHashMap<K, V> newLinkedHashMap(int mappings) {
        return new LinkedHashMap<>(capacityFor(mappings, "mappings"));
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }

    private void join(Linked<K, V> older, Linked<K, V> newer) {
        if (older == null) eldest = newer;
        else older.newer = newer;
        if (newer == null) newest = older;
        else newer.older = older;
    }

    private void link(Linked<K, V> node, boolean last) {
        Linked<K, V> newer = last ? null : eldest;
        join(last ? newest : null, node);
        join(node, newer);
    }

    private void moveToEnd(Node<K, V> node, boolean last) {
        if (node == null || node == (last ? newest : eldest)) return;
        removed(node);
        link((Linked<K, V>) node, last);
        changes++;
    }

    Node<K, V> newNode(int hash, K key, V value) {
        Linked<K, V> node = new Linked<>(hash, key, value);
        link(node, true);
        return node;
    }

    void accessed(Node<K, V> node) {
        if (accessOrder) moveToEnd(node, true);
    }

    void inserted() {
        Linked<K, V> candidate = eldest;
        if (removeEldestEntry(candidate)) delete(candidate.key);
    }

    void removed(Node<K, V> node) {
        Linked<K, V> linked = (Linked<K, V>) node;
        join(linked.older, linked.newer);
        linked.older = linked.newer = null;
    }

    Node<K, V> first() { return eldest; }
    Node<K, V> after(Node<K, V> node) { return ((Linked<K, V>) node).newer; }

    void eachNode(Consumer<? super Node<K, V>> action) {
        for (Linked<K, V> node = eldest; node != null; node = node.newer) action.accept(node);
    }

    void disown() {
        super.disown();
        eldest = newest = null;
    }

    public V get(Object key) { return read(key, null); }
    public V getOrDefault(Object key, V fallback) { return read(key, fallback); }

    private V read(Object key, V fallback) {
        Node<K, V> node = find(hash(key), key);
        if (node == null) return fallback;
        accessed(node);
        return node.value;
    }

    public void clear() {
        super.clear();
        eldest = newest = null;
    }

    public V putFirst(K key, V value) { return putAtEnd(key, value, false); }
    public V putLast(K key, V value) { return putAtEnd(key, value, true); }

    private V putAtEnd(K key, V value, boolean last) {
        int before = size;
        V old = store(key, value, false);
        moveToEnd(find(hash(key), key), last);
        if (size > before) inserted();
        return old;
    }

    public SequencedMap<K, V> reversed() { return new Backwards(); }

    private final class Backwards extends AbstractMap<K, V> implements SequencedMap<K, V> {
        private final LinkedHashMap<K, V> base = LinkedHashMap.this;

        public boolean containsKey(Object key) { return base.containsKey(key); }
        public V get(Object key) { return base.get(key); }
        public V put(K key, V value) { return base.put(key, value); }
        public V remove(Object key) { return base.remove(key); }
        public V putFirst(K key, V value) { return base.putLast(key, value); }
        public V putLast(K key, V value) { return base.putFirst(key, value); }
        public SequencedMap<K, V> reversed() { return base; }

        public Set<Map.Entry<K, V>> entrySet() {
            return new AbstractSet<>() {
                public int size() { return base.size; }
                public boolean contains(Object entry) { return base.entrySet().contains(entry); }
                public Iterator<Map.Entry<K, V>> iterator() { return new BackwardsWalker(); }
            };
        }
    }

    private final class BackwardsWalker extends HashViews.Walker<K, V, Map.Entry<K, V>> {
        BackwardsWalker() {
            super(LinkedHashMap.this);
            ahead = newest;
        }

        public Map.Entry<K, V> next() {
            Linked<K, V> node = (Linked<K, V>) advance();
            ahead = node.older;
            return node;
        }
    }
}
