package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.concurrent.TimeUnit;
import static jdk.internal.misc.Unsafe.UNSAFE;

/**
 * A read-write lock with no owner, under which one may also read without locking and then ask whether a writer came.
 *
 * <p>A stamp is the number of writes so far, above two bits for its mode. Zero stands for failure.
 */
public class StampedLock implements Serializable {
    private static final long OPTIMISTIC = 0, READ = 1, WRITE = 2, MODE = 3, ONE_WRITE = 4;

    /** The state is the number of readers, or WRITING. */
    private static final class Holds extends AbstractQueuedSynchronizer {
        static final int WRITING = -1;

        protected boolean tryAcquire(int unused) { return compareAndSetState(0, WRITING); }
        protected int tryAcquireShared(int unused) { return !isFirstWaiterExclusive() && addReader() ? 1 : -1; }

        boolean addReader() {
            for (int readers = getState(); readers != WRITING; readers = getState()) {
                if (compareAndSetState(readers, readers + 1)) return true;
            }
            return false;
        }

        /** The writer leaves, and so many readers take its place. */
        protected boolean tryRelease(int readers) { return compareAndSetState(WRITING, readers); }

        protected boolean tryReleaseShared(int unused) {
            for (int readers = getState(); readers > 0; readers = getState()) {
                if (compareAndSetState(readers, readers - 1)) return true;
            }
            return false;
        }
    }

    private final Holds holds = new Holds();
    /** Advanced by a writer just before it leaves. */
    private volatile long version = ONE_WRITE;

    public StampedLock() {}

    private long stampIf(boolean taken, long mode) { return taken ? version | mode : 0; }

    public long writeLock() {
        holds.acquire(1);
        return version | WRITE;
    }

    public long writeLockInterruptibly() throws InterruptedException {
        holds.acquireInterruptibly(1);
        return version | WRITE;
    }

    public long tryWriteLock() { return stampIf(holds.tryAcquire(1), WRITE); }

    public long tryWriteLock(long timeout, TimeUnit unit) throws InterruptedException {
        return stampIf(holds.tryAcquireNanos(1, unit.toNanos(timeout)), WRITE);
    }

    public long readLock() {
        holds.acquireShared(1);
        return version | READ;
    }

    public long readLockInterruptibly() throws InterruptedException {
        holds.acquireSharedInterruptibly(1);
        return version | READ;
    }

    public long tryReadLock() { return stampIf(holds.addReader(), READ); }

    public long tryReadLock(long timeout, TimeUnit unit) throws InterruptedException {
        return stampIf(holds.tryAcquireSharedNanos(1, unit.toNanos(timeout)), READ);
    }

    public long tryOptimisticRead() {
        long stamp = version;
        return isWriteLocked() ? 0 : stamp;
    }

    /** The state is read first: a writer that has left by then has advanced the version. */
    public boolean validate(long stamp) {
        UNSAFE.loadFence();
        return isWriteLocked() == isWriteLockStamp(stamp) && (stamp & ~MODE) == version;
    }

    public void unlockWrite(long stamp) {
        if (!isWriteLockStamp(stamp) || !validate(stamp)) throw new IllegalMonitorStateException();
        endWrite(0);
    }

    public void unlockRead(long stamp) {
        if (!isReadLockStamp(stamp) || !validate(stamp) || !tryUnlockRead()) throw new IllegalMonitorStateException();
    }

    public void unlock(long stamp) {
        if (isWriteLockStamp(stamp)) unlockWrite(stamp);
        else unlockRead(stamp);
    }

    public boolean tryUnlockRead() { return holds.releaseShared(1); }

    public boolean tryUnlockWrite() {
        if (!isWriteLocked()) return false;
        endWrite(0);
        return true;
    }

    /** Returns the new version. */
    private long endWrite(int readers) {
        long next = version + ONE_WRITE;
        version = next;
        holds.release(readers);
        return next;
    }

    public long tryConvertToWriteLock(long stamp) {
        if (!validate(stamp)) return 0;
        if (isWriteLockStamp(stamp)) return stamp;
        if (!holds.compareAndSetState(isReadLockStamp(stamp) ? 1 : 0, Holds.WRITING)) return 0;
        if ((stamp & ~MODE) == version) return version | WRITE;
        // A writer came and went since the stamp was validated.
        holds.release(0);
        return 0;
    }

    public long tryConvertToReadLock(long stamp) {
        if (!validate(stamp)) return 0;
        if (isWriteLockStamp(stamp)) return endWrite(1) | READ;
        if (isReadLockStamp(stamp)) return stampIf(isReadLocked(), READ);
        if (!holds.addReader()) return 0;
        if (stamp == version) return stamp | READ;
        tryUnlockRead();
        return 0;
    }

    public long tryConvertToOptimisticRead(long stamp) {
        if (!validate(stamp)) return 0;
        if (isWriteLockStamp(stamp)) return endWrite(0);
        return !isReadLockStamp(stamp) || tryUnlockRead() ? stamp & ~MODE : 0;
    }

    public boolean isWriteLocked() { return holds.getState() == Holds.WRITING; }
    public boolean isReadLocked() { return holds.getState() > 0; }
    public int getReadLockCount() { return Math.max(holds.getState(), 0); }

    public static boolean isWriteLockStamp(long stamp) { return (stamp & MODE) == WRITE; }
    public static boolean isReadLockStamp(long stamp) { return (stamp & MODE) == READ; }
    public static boolean isLockStamp(long stamp) { return (stamp & MODE) != OPTIMISTIC; }
    public static boolean isOptimisticReadStamp(long stamp) { return stamp != 0 && !isLockStamp(stamp); }

    public String toString() {
        int state = holds.getState();
        String mode = state == 0 ? "Unlocked" : state == Holds.WRITING ? "Write-locked" : "Read-locks:" + state;
        return super.toString() + "[" + mode + "]";
    }
}
