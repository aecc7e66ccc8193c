package java.lang.ref;

/** Keeps its referent until it has long gone unused, or memory would otherwise run out. */
public class SoftReference<T> extends Reference<T> {
    /** The time of the last collection, which the VM sets. */
    private static long clock;

    /** What the clock said at the last use, which the VM reads. */
    private long timestamp = clock;

    public SoftReference(T referent) {
        super(referent, null);
    }

    public SoftReference(T referent, ReferenceQueue<? super T> queue) {
        super(referent, queue);
    }

    public T get() {
        timestamp = clock;
        return super.get();
    }
}
