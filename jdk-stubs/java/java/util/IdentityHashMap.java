package java.util;

import java.io.Serializable;

/** A map that compares keys and values with {@code ==}. */
public class IdentityHashMap<K, V> extends ChainedTable<K, V> implements Map<K, V>, Serializable, Cloneable {
    public IdentityHashMap() { this(16); }
    public IdentityHashMap(int expectedSize) { super(bucketsFor(expectedSize), 0.75f); }

    public IdentityHashMap(Map<? extends K, ? extends V> source) {
        this(source.size());
        putAll(source);
    }

    private static int bucketsFor(int expectedSize) {
        if (expectedSize < 0) throw new IllegalArgumentException("expectedMaxSize is negative: " + expectedSize);
        return HashMap.powerOfTwoFor(expectedSize);
    }

    boolean same(Object a, Object b) { return a == b; }
    int hashOf(Object object) { return System.identityHashCode(object); }
    public int hashCode() { return entrySet().hashCode(); }

    public boolean equals(Object other) {
        return other instanceof Map<?, ?> that && entrySet().equals(that.entrySet());
    }

    @SuppressWarnings("unchecked")
    public Object clone() {
        try {
            IdentityHashMap<K, V> copy = (IdentityHashMap<K, V>) super.clone();
            copy.copyNodesOf(this);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
