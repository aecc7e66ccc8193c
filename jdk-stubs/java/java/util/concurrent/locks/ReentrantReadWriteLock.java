package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.Collection;
import java.util.concurrent.TimeUnit;

/** A lock for many readers or one writer. The writer may also read, but a reader cannot go on to write. */
public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {
    /** The upper half of the state counts read holds, and the lower half the writer's. */
    private static final class Holds extends AbstractQueuedSynchronizer {
        static final int ONE_READ = 1 << 16, MOST = 0xFFFF;

        final boolean fair;
        final transient ThreadLocal<int[]> ownReads = ThreadLocal.withInitial(() -> new int[1]);

        Holds(boolean fair) { this.fair = fair; }

        static int reads(int state) { return state >>> 16; }
        static int writes(int state) { return state & MOST; }

        protected boolean isHeldExclusively() { return getExclusiveOwnerThread() == Thread.currentThread(); }
        protected boolean tryAcquire(int amount) { return takeWrite(amount, true); }
        protected int tryAcquireShared(int unused) { return takeRead(true) ? 1 : -1; }

        boolean takeWrite(int amount, boolean inTurn) {
            int state = getState();
            if (state == 0) {
                if (inTurn && fair && hasQueuedPredecessors() || !compareAndSetState(0, amount)) return false;
                setExclusiveOwnerThread(Thread.currentThread());
                return true;
            }
            if (!isHeldExclusively()) return false;
            if (writes(state) + writes(amount) > MOST) throw new Error("Maximum lock count exceeded");
            setState(state + amount);
            return true;
        }

        protected boolean tryRelease(int amount) {
            if (!isHeldExclusively()) throw new IllegalMonitorStateException();
            int left = getState() - amount;
            if (writes(left) == 0) setExclusiveOwnerThread(null);
            setState(left);
            return writes(left) == 0;
        }

        /** A new reader lets a waiting writer go first, or it might starve. One that has a hold must not wait. */
        boolean takeRead(boolean inTurn) {
            int[] own = ownReads.get();
            boolean defers = inTurn && own[0] == 0 && !isHeldExclusively();
            while (true) {
                int state = getState();
                if (writes(state) != 0 && !isHeldExclusively()) return false;
                if (defers && (fair ? hasQueuedPredecessors() : isFirstWaiterExclusive())) return false;
                if (reads(state) == MOST) throw new Error("Maximum lock count exceeded");
                if (compareAndSetState(state, state + ONE_READ)) break;
            }
            own[0]++;
            return true;
        }

        protected boolean tryReleaseShared(int unused) {
            int[] own = ownReads.get();
            if (own[0] == 0) {
                throw new IllegalMonitorStateException("attempt to unlock read lock, not locked by current thread");
            }
            own[0]--;
            while (true) {
                int state = getState();
                if (compareAndSetState(state, state - ONE_READ)) return state == ONE_READ;
            }
        }

        Thread writer() { return writes(getState()) == 0 ? null : getExclusiveOwnerThread(); }
        int ownWrites() { return isHeldExclusively() ? writes(getState()) : 0; }
    }

    public static class ReadLock implements Lock, Serializable {
        private final Holds holds;

        protected ReadLock(ReentrantReadWriteLock lock) { holds = lock.holds; }

        public void lock() { holds.acquireShared(1); }
        public void lockInterruptibly() throws InterruptedException { holds.acquireSharedInterruptibly(1); }
        public boolean tryLock() { return holds.takeRead(false); }

        public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
            return holds.tryAcquireSharedNanos(1, unit.toNanos(timeout));
        }

        public void unlock() { holds.releaseShared(1); }
        public Condition newCondition() { throw new UnsupportedOperationException(); }
        public String toString() { return super.toString() + "[Read locks = " + Holds.reads(holds.getState()) + "]"; }
    }

    public static class WriteLock implements Lock, Serializable {
        private final Holds holds;

        protected WriteLock(ReentrantReadWriteLock lock) { holds = lock.holds; }

        public void lock() { holds.acquire(1); }
        public void lockInterruptibly() throws InterruptedException { holds.acquireInterruptibly(1); }
        public boolean tryLock() { return holds.takeWrite(1, false); }

        public boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException {
            return holds.tryAcquireNanos(1, unit.toNanos(timeout));
        }

        public void unlock() { holds.release(1); }
        public Condition newCondition() { return holds.new ConditionObject(); }
        public boolean isHeldByCurrentThread() { return holds.isHeldExclusively(); }
        public int getHoldCount() { return holds.ownWrites(); }
        public String toString() { return super.toString() + ReentrantLock.describeOwner(holds.writer()); }
    }

    private final Holds holds;
    private final ReadLock readLock;
    private final WriteLock writeLock;

    public ReentrantReadWriteLock() { this(false); }

    public ReentrantReadWriteLock(boolean fair) {
        holds = new Holds(fair);
        readLock = new ReadLock(this);
        writeLock = new WriteLock(this);
    }

    public ReadLock readLock() { return readLock; }
    public WriteLock writeLock() { return writeLock; }

    public final boolean isFair() { return holds.fair; }
    public int getReadLockCount() { return Holds.reads(holds.getState()); }
    public int getReadHoldCount() { return holds.ownReads.get()[0]; }
    public int getWriteHoldCount() { return holds.ownWrites(); }
    public boolean isWriteLocked() { return Holds.writes(holds.getState()) != 0; }
    public boolean isWriteLockedByCurrentThread() { return holds.isHeldExclusively(); }
    protected Thread getOwner() { return holds.writer(); }

    public final boolean hasQueuedThreads() { return holds.hasQueuedThreads(); }
    public final boolean hasQueuedThread(Thread thread) { return holds.isQueued(thread); }
    public final int getQueueLength() { return holds.getQueueLength(); }
    protected Collection<Thread> getQueuedThreads() { return holds.getQueuedThreads(); }
    protected Collection<Thread> getQueuedReaderThreads() { return holds.getSharedQueuedThreads(); }
    protected Collection<Thread> getQueuedWriterThreads() { return holds.getExclusiveQueuedThreads(); }
    public boolean hasWaiters(Condition condition) { return holds.own(condition).hasWaiters(); }
    public int getWaitQueueLength(Condition condition) { return holds.own(condition).getWaitQueueLength(); }

    protected Collection<Thread> getWaitingThreads(Condition condition) {
        return holds.own(condition).getWaitingThreads();
    }

    public String toString() {
        int state = holds.getState();
        return super.toString() + "[Write locks = " + Holds.writes(state) + ", Read locks = " + Holds.reads(state)
                + "]";
    }
}
