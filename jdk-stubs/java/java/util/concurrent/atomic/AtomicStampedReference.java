package java.util.concurrent.atomic;

/** A reference and a number that change together, so that a value which has come back can be told from the old one. */
public class AtomicStampedReference<V> {
    private record Stamped<V>(V reference, int stamp) {}

    private final AtomicReference<Stamped<V>> state;

    public AtomicStampedReference(V reference, int stamp) {
        state = new AtomicReference<>(new Stamped<>(reference, stamp));
    }

    public V getReference() { return state.get().reference; }
    public int getStamp() { return state.get().stamp; }
    public void set(V reference, int stamp) { state.set(new Stamped<>(reference, stamp)); }

    public V get(int[] stampHolder) {
        Stamped<V> present = state.get();
        stampHolder[0] = present.stamp;
        return present.reference;
    }

    public boolean compareAndSet(V expected, V next, int expectedStamp, int nextStamp) {
        while (true) {
            Stamped<V> present = state.get();
            if (present.reference != expected || present.stamp != expectedStamp) return false;
            if (state.compareAndSet(present, new Stamped<>(next, nextStamp))) return true;
        }
    }

    public boolean weakCompareAndSet(V expected, V next, int expectedStamp, int nextStamp) {
        return compareAndSet(expected, next, expectedStamp, nextStamp);
    }

    public boolean attemptStamp(V expected, int stamp) { return compareAndSet(expected, expected, getStamp(), stamp); }
}
