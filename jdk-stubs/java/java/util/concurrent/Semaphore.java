package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;

/** A number of permits, which threads take, waiting if there are too few, and which any thread may add to. */
public class Semaphore implements Serializable {
    private static final class Permits extends AbstractQueuedSynchronizer {
        final boolean fair;

        Permits(int count, boolean fair) {
            setState(count);
            this.fair = fair;
        }

        int count() { return getState(); }

        protected int tryAcquireShared(int wanted) {
            return !(fair && hasQueuedPredecessors()) && take(wanted) ? 1 : -1;
        }

        boolean take(int wanted) {
            for (int count = getState(); count >= wanted; count = getState()) {
                if (compareAndSetState(count, count - wanted)) return true;
            }
            return false;
        }

        protected boolean tryReleaseShared(int change) {
            while (true) {
                int count = getState();
                long next = (long) count + change;
                if (next > Integer.MAX_VALUE) throw new Error("Maximum permit count exceeded");
                if (next < Integer.MIN_VALUE) throw new Error("Permit count underflow");
                if (compareAndSetState(count, (int) next)) return true;
            }
        }

        int drain() {
            while (true) {
                int count = getState();
                if (compareAndSetState(count, 0)) return count;
            }
        }
    }

    private final Permits permits;

    public Semaphore(int count) { this(count, false); }
    public Semaphore(int count, boolean fair) { permits = new Permits(count, fair); }

    private static int checked(int count) {
        if (count < 0) throw new IllegalArgumentException();
        return count;
    }

    public void acquire() throws InterruptedException { permits.acquireSharedInterruptibly(1); }
    public void acquire(int count) throws InterruptedException { permits.acquireSharedInterruptibly(checked(count)); }
    public void acquireUninterruptibly() { permits.acquireShared(1); }
    public void acquireUninterruptibly(int count) { permits.acquireShared(checked(count)); }
    public boolean tryAcquire() { return permits.take(1); }
    public boolean tryAcquire(int count) { return permits.take(checked(count)); }

    public boolean tryAcquire(long timeout, TimeUnit unit) throws InterruptedException {
        return permits.tryAcquireSharedNanos(1, unit.toNanos(timeout));
    }

    public boolean tryAcquire(int count, long timeout, TimeUnit unit) throws InterruptedException {
        return permits.tryAcquireSharedNanos(checked(count), unit.toNanos(timeout));
    }

    public void release() { permits.releaseShared(1); }
    public void release(int count) { permits.releaseShared(checked(count)); }
    protected void reducePermits(int count) { permits.releaseShared(-checked(count)); }
    public int drainPermits() { return permits.drain(); }

    public int availablePermits() { return permits.count(); }
    public boolean isFair() { return permits.fair; }
    public final boolean hasQueuedThreads() { return permits.hasQueuedThreads(); }
    public final int getQueueLength() { return permits.getQueueLength(); }
    protected Collection<Thread> getQueuedThreads() { return permits.getQueuedThreads(); }
    public String toString() { return super.toString() + "[Permits = " + permits.count() + "]"; }
}
