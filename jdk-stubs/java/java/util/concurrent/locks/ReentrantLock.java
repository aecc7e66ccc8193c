package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.Collection;
import java.util.concurrent.TimeUnit;

/** What {@code synchronized} does in the VM, done in Java. The state is how often the owner holds the lock. */
public class ReentrantLock implements Lock, Serializable {
    private static final class Holds extends AbstractQueuedSynchronizer {
        final boolean fair;

        Holds(boolean fair) { this.fair = fair; }

        protected boolean tryAcquire(int count) { return take(count, fair); }
        protected boolean isHeldExclusively() { return getExclusiveOwnerThread() == Thread.currentThread(); }

        boolean take(int count, boolean inTurn) {
            int held = getState();
            if (held == 0) {
                if (inTurn && hasQueuedPredecessors() || !compareAndSetState(0, count)) return false;
                setExclusiveOwnerThread(Thread.currentThread());
                return true;
            }
            if (!isHeldExclusively()) return false;
            if (held + count < 0) throw new Error("Maximum lock count exceeded");
            setState(held + count);
            return true;
        }

        protected boolean tryRelease(int count) {
            if (!isHeldExclusively()) throw new IllegalMonitorStateException();
            int left = getState() - count;
            if (left == 0) setExclusiveOwnerThread(null);
            setState(left);
            return left == 0;
        }
    }

    private final Holds holds;

    public ReentrantLock() { this(false); }
    public ReentrantLock(boolean fair) { holds = new Holds(fair); }

    public void lock() { holds.acquire(1); }
    public void lockInterruptibly() throws InterruptedException { holds.acquireInterruptibly(1); }
    /** Takes a free lock even if it is fair and others wait. */
    public boolean tryLock() { return holds.take(1, false); }

    public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
        return holds.tryAcquireNanos(1, unit.toNanos(timeout));
    }

    public void unlock() { holds.release(1); }
    public Condition newCondition() { return holds.new ConditionObject(); }

    public final boolean isFair() { return holds.fair; }
    public boolean isLocked() { return holds.getState() != 0; }
    public boolean isHeldByCurrentThread() { return holds.isHeldExclusively(); }
    public int getHoldCount() { return holds.isHeldExclusively() ? holds.getState() : 0; }
    protected Thread getOwner() { return holds.getState() == 0 ? null : holds.getExclusiveOwnerThread(); }

    public final boolean hasQueuedThreads() { return holds.hasQueuedThreads(); }
    public final boolean hasQueuedThread(Thread thread) { return holds.isQueued(thread); }
    public final int getQueueLength() { return holds.getQueueLength(); }
    protected Collection<Thread> getQueuedThreads() { return holds.getQueuedThreads(); }
    public boolean hasWaiters(Condition condition) { return holds.own(condition).hasWaiters(); }
    public int getWaitQueueLength(Condition condition) { return holds.own(condition).getWaitQueueLength(); }

    protected Collection<Thread> getWaitingThreads(Condition condition) {
        return holds.own(condition).getWaitingThreads();
    }

    public String toString() { return super.toString() + describeOwner(getOwner()); }

    static String describeOwner(Thread owner) {
        return owner == null ? "[Unlocked]" : "[Locked by thread " + owner.getName() + "]";
    }
}
