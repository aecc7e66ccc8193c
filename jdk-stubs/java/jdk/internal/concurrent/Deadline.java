package jdk.internal.concurrent;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.LockSupport;

/**
 * When a wait is given up. With {@link #NEVER}, one piece of code serves the timed and the untimed form of a method.
 */
public final class Deadline {
    public static final Deadline NEVER = new Deadline(0);

    /** On the clock of System.nanoTime. It may have overflowed, so only differences mean anything. */
    private final long end;

    private Deadline(long end) { this.end = end; }

    public static Deadline in(long nanos) { return new Deadline(System.nanoTime() + Math.max(nanos, 0)); }
    public static Deadline in(long timeout, TimeUnit unit) { return in(unit.toNanos(timeout)); }

    public long nanosLeft() { return this == NEVER ? Long.MAX_VALUE : end - System.nanoTime(); }
    public boolean hasPassed() { return nanosLeft() <= 0; }

    /** Parks once, until the deadline at the latest. */
    public void park(Object blocker) {
        if (this == NEVER) LockSupport.park(blocker);
        else LockSupport.parkNanos(blocker, nanosLeft());
    }

    /** Waits once on the condition. Returns false, without waiting, if the deadline has passed. */
    public boolean await(Condition condition) throws InterruptedException {
        long nanos = nanosLeft();
        if (nanos <= 0) return false;
        if (this == NEVER) condition.await();
        else condition.awaitNanos(nanos);
        return true;
    }
}
