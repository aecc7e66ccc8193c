package java.util;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

/** A map that does not keep its keys alive. An entry goes when the map is next used after its key was collected. */
public class WeakHashMap<K, V> extends ChainedTable<K, V> implements Map<K, V> {
    private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

    private final class WeakKey extends WeakReference<Object> {
        final Node node;

        WeakKey(Object key, Node node) {
            super(key, collected);
            this.node = node;
        }
    }

    private final class WeakNode extends Node {
        private final WeakKey weakKey;

        WeakNode(int hash, Object key) {
            super(hash, null);
            weakKey = new WeakKey(key, this);
        }

        Object heldKey() { return weakKey.get(); }
    }

    public WeakHashMap() { this(16); }
    public WeakHashMap(int capacity) { this(capacity, 0.75f); }
    public WeakHashMap(int capacity, float loadFactor) { super(bucketsFor(capacity, loadFactor), loadFactor); }

    public WeakHashMap(Map<? extends K, ? extends V> source) {
        this(Math.max((int) (source.size() / 0.75f + 1), 16));
        putAll(source);
    }

    private static int bucketsFor(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Initial Capacity: " + capacity);
        if (!(loadFactor > 0)) throw new IllegalArgumentException("Illegal Load factor: " + loadFactor);
        return HashMap.powerOfTwoFor(capacity);
    }

    Node newNode(int hash, Object key) { return new WeakNode(hash, key); }

    /** Mixes the high bits into the low ones, by the shifts that give the JDK's iteration order. */
    int keyHash(Object key) {
        int code = Objects.hashCode(key);
        int mixed = code ^ code >>> 20 ^ code >>> 12;
        return mixed ^ mixed >>> 7 ^ mixed >>> 4;
    }

    @SuppressWarnings("unchecked")
    void tidy() {
        for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
            Node node = ((WeakKey) gone).node;
            unlink(node);
            node.value = null;
        }
    }

    /** Entries may vanish at any time, so the size is only an estimate. */
    <E> Spliterator<E> source(Collection<E> view, int traits) {
        return Spliterators.spliteratorUnknownSize(view.iterator(), traits);
    }

    public void putAll(Map<? extends K, ? extends V> other) {
        int buckets = HashMap.powerOfTwoFor((int) (other.size() / loadFactor + 1));
        if (other.size() > threshold() && buckets > table.length) resize(buckets, false);
        super.putAll(other);
    }
}
