package java.util.concurrent;

import java.util.concurrent.locks.AbstractQueuedSynchronizer;
import jdk.internal.concurrent.Deadline;

/** Lets threads wait until a count has fallen to zero. */
public class CountDownLatch {
    private static final class Count extends AbstractQueuedSynchronizer {
        Count(int count) { setState(count); }

        int get() { return getState(); }
        protected int tryAcquireShared(int unused) { return getState() == 0 ? 1 : -1; }

        protected boolean tryReleaseShared(int unused) {
            for (int count = getState(); count > 0; count = getState()) {
                if (compareAndSetState(count, count - 1)) return count == 1;
            }
            return false;
        }
    }

    private final Count count;

    public CountDownLatch(int count) {
        if (count < 0) throw new IllegalArgumentException("count < 0");
        this.count = new Count(count);
    }

    public long getCount() { return count.get(); }
    public void countDown() { count.releaseShared(1); }
    public void await() throws InterruptedException { count.acquireSharedInterruptibly(1); }

    public boolean await(long timeout, TimeUnit unit) throws InterruptedException {
        return count.tryAcquireSharedNanos(1, unit.toNanos(timeout));
    }

    /** Does not mind an interrupt if there is nothing to wait for. */
    boolean awaitBy(Deadline deadline) throws InterruptedException {
        if (count.get() == 0) return true;
        if (deadline != Deadline.NEVER) return count.tryAcquireSharedNanos(1, deadline.nanosLeft());
        count.acquireSharedInterruptibly(1);
        return true;
    }

    void awaitUninterruptibly() { count.acquireShared(1); }

    public String toString() { return super.toString() + "[Count = " + count.get() + "]"; }
}
