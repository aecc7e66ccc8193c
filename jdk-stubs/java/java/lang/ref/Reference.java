package java.lang.ref;

/**
 * A reference that does not keep its referent alive.
 *
 * <p>The collector clears the referent and chains the reference, through {@code discovered}, onto a pending list. A
 * daemon thread moves references from there to their queues; it starts with the first queue.
 */
public abstract class Reference<T> {
    private T referent;
    /** Null if there never was one, or once this has been put on it. */
    volatile ReferenceQueue<? super T> queue;
    /** The next in the queue, or this if it is the last; null when not in a queue. */
    volatile Reference<?> next;
    private transient Reference<?> discovered;

    Reference(T referent, ReferenceQueue<? super T> queue) {
        this.referent = referent;
        this.queue = queue;
    }

    public T get() {
        return referent;
    }

    public final boolean refersTo(T object) {
        return refersTo0(object);
    }

    public void clear() {
        clear0();
    }

    public boolean isEnqueued() {
        return next != null;
    }

    public boolean enqueue() {
        clear0();
        return joinQueue();
    }

    private boolean joinQueue() {
        ReferenceQueue<? super T> target = queue;
        return target != null && target.add(this);
    }

    /** Being native, this is never inlined away, so the caller holds the object until here. */
    public static native void reachabilityFence(Object object);

    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    private native boolean refersTo0(Object object);

    private native void clear0();

    private static native void waitForReferencePendingList();

    private static native Reference<?> getAndClearReferencePendingList();

    static final class Handler extends Thread {
        Handler() {
            super(systemGroup(), "Reference Handler");
            setDaemon(true);
            setContextClassLoader(null);
        }

        /** The root of the groups, where the library's own threads are not counted among the program's. */
        static ThreadGroup systemGroup() {
            ThreadGroup group = currentThread().getThreadGroup();
            while (group.getParent() != null) group = group.getParent();
            return group;
        }

        public void run() {
            while (true) {
                waitForReferencePendingList();
                drain(getAndClearReferencePendingList());
            }
        }

        private static void drain(Reference<?> pending) {
            while (pending != null) {
                Reference<?> reference = pending;
                pending = reference.discovered;
                reference.discovered = null;
                reference.joinQueue();
            }
        }
    }
}
