package java.lang.ref;

/** Where references arrive once the collector has cleared them. */
public class ReferenceQueue<T> {
    static {
        new Reference.Handler().start();
    }

    private final Object lock = new Object();
    private Reference<?> head;

    public ReferenceQueue() {}

    boolean add(Reference<?> reference) {
        synchronized (lock) {
            if (reference.queue == null) return false;
            reference.queue = null;
            reference.next = head == null ? reference : head;
            head = reference;
            lock.notifyAll();
            return true;
        }
    }

    @SuppressWarnings("unchecked")
    public Reference<? extends T> poll() {
        synchronized (lock) {
            Reference<?> first = head;
            if (first == null) return null;
            head = first.next == first ? null : first.next;
            first.next = null;
            return (Reference<? extends T>) first;
        }
    }

    public Reference<? extends T> remove() throws InterruptedException {
        return remove(0);
    }

    public Reference<? extends T> remove(long millis) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("Negative timeout value");
        long start = System.nanoTime();
        synchronized (lock) {
            for (long left = millis; head == null; ) {
                lock.wait(left);
                if (millis == 0) continue;
                left = millis - (System.nanoTime() - start) / 1_000_000;
                if (left <= 0) break;
            }
            return poll();
        }
    }
}
