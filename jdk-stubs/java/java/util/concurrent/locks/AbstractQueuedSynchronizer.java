package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.WaitQueue.Waiter;
import jdk.internal.concurrent.Deadline;
import jdk.internal.misc.Unsafe;
import static jdk.internal.misc.Unsafe.UNSAFE;

/**
 * What locks, semaphores and latches have in common: an {@code int} of state, and a queue of parked threads.
 *
 * <p>A subclass says what the state means, in {@link #tryAcquire} and {@link #tryRelease} or their shared forms, which
 * never wait. This class does the waiting. A thread that fails to acquire joins the queue and parks. A release unparks
 * the first in the queue, which tries again. It may lose to a newcomer; a fair subclass forbids that by asking
 * {@link #hasQueuedPredecessors}.
 *
 * <p>No wake-up is lost, because a waiter joins the queue <em>before</em> its last try, and a releaser looks at the
 * queue <em>after</em> it has changed the state. Both are volatile, so at least one sees what the other did.
 */
public abstract class AbstractQueuedSynchronizer extends AbstractOwnableSynchronizer {
    private static final long STATE = Unsafe.fieldOffset(AbstractQueuedSynchronizer.class, "state");
    private static final boolean EXCLUSIVE = false, SHARED = true;

    private volatile int state;
    private final transient WaitQueue queue = new WaitQueue();
    private volatile boolean contended;

    protected AbstractQueuedSynchronizer() {}

    // The state, and what a subclass makes of it

    protected final int getState() { return state; }
    protected final void setState(int next) { state = next; }

    protected final boolean compareAndSetState(int expected, int next) {
        return UNSAFE.compareAndSetInt(this, STATE, expected, next);
    }

    protected boolean tryAcquire(int amount) { throw new UnsupportedOperationException(); }
    protected boolean tryRelease(int amount) { throw new UnsupportedOperationException(); }
    /** Fails by returning a negative number. */
    protected int tryAcquireShared(int amount) { throw new UnsupportedOperationException(); }
    protected boolean tryReleaseShared(int amount) { throw new UnsupportedOperationException(); }
    protected boolean isHeldExclusively() { throw new UnsupportedOperationException(); }

    // Acquiring and releasing

    public final void acquire(int amount) {
        if (!tryAcquire(amount)) waitWhateverHappens(join(EXCLUSIVE), amount);
    }

    public final void acquireShared(int amount) {
        if (tryAcquireShared(amount) < 0) waitWhateverHappens(join(SHARED), amount);
    }

    public final void acquireInterruptibly(int amount) throws InterruptedException {
        acquireBy(Deadline.NEVER, EXCLUSIVE, amount);
    }

    public final void acquireSharedInterruptibly(int amount) throws InterruptedException {
        acquireBy(Deadline.NEVER, SHARED, amount);
    }

    public final boolean tryAcquireNanos(int amount, long nanos) throws InterruptedException {
        return acquireBy(Deadline.in(nanos), EXCLUSIVE, amount);
    }

    public final boolean tryAcquireSharedNanos(int amount, long nanos) throws InterruptedException {
        return acquireBy(Deadline.in(nanos), SHARED, amount);
    }

    public final boolean release(int amount) {
        boolean freed = tryRelease(amount);
        if (freed) queue.wakeFirst();
        return freed;
    }

    public final boolean releaseShared(int amount) {
        boolean freed = tryReleaseShared(amount);
        if (freed) queue.wakeFirst();
        return freed;
    }

    private boolean attempt(boolean shared, int amount) {
        return shared ? tryAcquireShared(amount) >= 0 : tryAcquire(amount);
    }

    private Waiter join(boolean shared) {
        Waiter waiter = new Waiter(shared);
        queue.add(waiter);
        return waiter;
    }

    private boolean acquireBy(Deadline deadline, boolean shared, int amount) throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        if (attempt(shared, amount)) return true;
        if (deadline.hasPassed()) return false;
        Waiter waiter = join(shared);
        boolean acquired = waitForTurn(waiter, amount, true, deadline);
        if (waiter.interrupted) throw new InterruptedException();
        return acquired;
    }

    /** An interrupt does not end this wait. The thread has it again afterwards. */
    private void waitWhateverHappens(Waiter waiter, int amount) {
        try {
            waitForTurn(waiter, amount, false, Deadline.NEVER);
        } finally {
            if (waiter.interrupted) waiter.thread.interrupt();
        }
    }

    /** Parks until the waiter is first and acquires, or until it gives up. Either way it leaves the queue. */
    private boolean waitForTurn(Waiter waiter, int amount, boolean interruptible, Deadline deadline) {
        contended = true;
        boolean acquired = false;
        try {
            while (true) {
                waiter.woken = false;
                acquired = queue.first() == waiter && attempt(waiter.shared, amount);
                if (acquired || deadline.hasPassed()) return acquired;
                if (!waiter.woken) deadline.park(this);
                // The interrupt is taken, since a thread that has one cannot park.
                if (Thread.interrupted()) waiter.interrupted = true;
                if (waiter.interrupted && interruptible) return false;
            }
        } finally {
            queue.remove(waiter);
            // The next may have its turn if this one gave up, is willing to share, or got a wake-up that it
            // did not use.
            if (!acquired || waiter.shared || waiter.woken) queue.wakeFirst();
        }
    }

    // Who is waiting

    public final boolean hasQueuedThreads() { return queue.first() != null; }
    public final boolean hasContended() { return contended || hasQueuedThreads(); }
    public final int getQueueLength() { return getQueuedThreads().size(); }
    public final boolean isQueued(Thread thread) { return getQueuedThreads().contains(Objects.requireNonNull(thread)); }
    public final Collection<Thread> getQueuedThreads() { return queue.threads(waiter -> true); }
    public final Collection<Thread> getExclusiveQueuedThreads() { return queue.threads(waiter -> !waiter.shared); }
    public final Collection<Thread> getSharedQueuedThreads() { return queue.threads(waiter -> waiter.shared); }

    public final Thread getFirstQueuedThread() {
        Waiter first = queue.first();
        return first == null ? null : first.thread;
    }

    public final boolean hasQueuedPredecessors() {
        Thread first = getFirstQueuedThread();
        return first != null && first != Thread.currentThread();
    }

    final boolean isFirstWaiterExclusive() {
        Waiter first = queue.first();
        return first != null && !first.shared;
    }

    public String toString() {
        return super.toString() + "[State = " + state + ", " + (hasQueuedThreads() ? "nonempty" : "empty") + " queue]";
    }

    // Conditions

    public final boolean owns(ConditionObject condition) { return condition.synchronizer() == this; }
    public final boolean hasWaiters(ConditionObject condition) { return own(condition).hasWaiters(); }
    public final int getWaitQueueLength(ConditionObject condition) { return own(condition).getWaitQueueLength(); }

    public final Collection<Thread> getWaitingThreads(ConditionObject condition) {
        return own(condition).getWaitingThreads();
    }

    final ConditionObject own(Condition condition) {
        if (!(Objects.requireNonNull(condition) instanceof ConditionObject object)) {
            throw new IllegalArgumentException("not owner");
        }
        if (!owns(object)) throw new IllegalArgumentException("Not owner");
        return object;
    }

    /** A second queue, of threads that have let go of the lock. A signal moves one from there to the lock's queue. */
    public class ConditionObject implements Condition, Serializable {
        /** Only the holder of the lock touches this. */
        private final transient ArrayDeque<Waiter> waiters = new ArrayDeque<>(2);

        public ConditionObject() {}

        public final void await() throws InterruptedException { awaitBy(Deadline.NEVER); }

        public final boolean await(long timeout, TimeUnit unit) throws InterruptedException {
            return awaitBy(Deadline.in(timeout, unit));
        }

        public final long awaitNanos(long nanos) throws InterruptedException {
            Deadline deadline = Deadline.in(nanos);
            awaitBy(deadline);
            return deadline.nanosLeft();
        }

        public final void awaitUninterruptibly() { waitForSignal(false, Deadline.NEVER); }

        /** An interrupt that comes after the signal does not throw, or the signal would be lost. */
        private boolean awaitBy(Deadline deadline) throws InterruptedException {
            if (Thread.interrupted()) throw new InterruptedException();
            boolean signalled = waitForSignal(true, deadline);
            if (!signalled && Thread.interrupted()) throw new InterruptedException();
            return signalled;
        }

        /** Returns with the lock held as before, and tells whether it was a signal that ended the wait. */
        private boolean waitForSignal(boolean interruptible, Deadline deadline) {
            checkHeld();
            Waiter waiter = new Waiter(EXCLUSIVE);
            int holds = state;
            waiters.add(waiter);
            if (!release(holds)) {
                waiters.remove(waiter);
                throw new IllegalMonitorStateException();
            }
            boolean gaveUp = false;
            while (!waiter.added) {
                if (Thread.interrupted()) waiter.interrupted = true;
                // Giving up races with a signal. Whichever adds the waiter to the lock's queue has won.
                if (waiter.interrupted && interruptible || deadline.hasPassed()) gaveUp = queue.add(waiter);
                else deadline.park(this);
            }
            waitWhateverHappens(waiter, holds);
            if (gaveUp) waiters.remove(waiter);
            return !gaveUp;
        }

        public final void signal() {
            checkHeld();
            while (!waiters.isEmpty()) {
                if (queue.add(waiters.remove())) return;
            }
        }

        public final void signalAll() {
            checkHeld();
            while (!waiters.isEmpty()) queue.add(waiters.remove());
        }

        protected final boolean hasWaiters() { return getWaitQueueLength() > 0; }
        protected final int getWaitQueueLength() { return getWaitingThreads().size(); }

        protected final Collection<Thread> getWaitingThreads() {
            checkHeld();
            List<Thread> threads = new ArrayList<>();
            for (Waiter waiter : waiters) {
                if (!waiter.added) threads.add(waiter.thread);
            }
            return threads;
        }

        private void checkHeld() {
            if (!isHeldExclusively()) throw new IllegalMonitorStateException();
        }

        private AbstractQueuedSynchronizer synchronizer() { return AbstractQueuedSynchronizer.this; }
    }
}
