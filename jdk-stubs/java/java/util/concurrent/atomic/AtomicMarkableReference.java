package java.util.concurrent.atomic;

/** A reference and a flag that change together. */
public class AtomicMarkableReference<V> {
    private final AtomicStampedReference<V> state;

    public AtomicMarkableReference(V reference, boolean mark) {
        state = new AtomicStampedReference<>(reference, stamp(mark));
    }

    private static int stamp(boolean mark) { return mark ? 1 : 0; }

    public V getReference() { return state.getReference(); }
    public boolean isMarked() { return state.getStamp() != 0; }
    public void set(V reference, boolean mark) { state.set(reference, stamp(mark)); }
    public boolean attemptMark(V expected, boolean mark) { return state.attemptStamp(expected, stamp(mark)); }

    public V get(boolean[] markHolder) {
        int[] stampHolder = new int[1];
        V reference = state.get(stampHolder);
        markHolder[0] = stampHolder[0] != 0;
        return reference;
    }

    public boolean compareAndSet(V expected, V next, boolean expectedMark, boolean nextMark) {
        return state.compareAndSet(expected, next, stamp(expectedMark), stamp(nextMark));
    }

    public boolean weakCompareAndSet(V expected, V next, boolean expectedMark, boolean nextMark) {
        return compareAndSet(expected, next, expectedMark, nextMark);
    }
}
