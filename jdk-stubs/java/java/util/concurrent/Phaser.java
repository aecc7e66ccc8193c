package java.util.concurrent;

import java.util.concurrent.locks.ReentrantLock;
import jdk.internal.concurrent.Deadline;

/** A barrier whose parties may come and go, and need not wait. Phasers cannot be arranged in trees here. */
public class Phaser {
    private static final int MAX_PARTIES = 65535;

    private final ReentrantLock lock = new ReentrantLock();
    /** Opens when the present phase ends. */
    private volatile CountDownLatch phaseEnd = new CountDownLatch(1);
    /** Its sign bit is set on termination. */
    private volatile int phase;
    private volatile int registered;
    private volatile int arrived;

    public Phaser() { this(0); }

    public Phaser(int parties) {
        if (parties < 0 || parties > MAX_PARTIES) throw new IllegalArgumentException("Illegal number of parties");
        registered = parties;
    }

    public int register() { return bulkRegister(1); }

    public int bulkRegister(int parties) {
        if (parties < 0) throw new IllegalArgumentException();
        lock.lock();
        try {
            if (parties > MAX_PARTIES - registered) {
                throw new IllegalStateException("Attempt to register more than " + MAX_PARTIES + " parties for "
                        + this);
            }
            if (phase >= 0) registered += parties;
            return phase;
        } finally {
            lock.unlock();
        }
    }

    public int arrive() { return arrive(false); }
    public int arriveAndDeregister() { return arrive(true); }
    public int arriveAndAwaitAdvance() { return awaitAdvance(arrive(false)); }

    private int arrive(boolean leaving) {
        lock.lock();
        try {
            int arrival = phase;
            if (arrival < 0) return arrival;
            if (arrived == registered) {
                throw new IllegalStateException("Attempted arrival of unregistered party for " + this);
            }
            if (leaving) registered--;
            else arrived++;
            if (arrived == registered) advance();
            return arrival;
        } finally {
            lock.unlock();
        }
    }

    private void advance() {
        boolean last = onAdvance(phase, registered);
        if (phase < 0) return;
        if (!last) arrived = 0;
        endPhase(phase + 1 & Integer.MAX_VALUE | (last ? Integer.MIN_VALUE : 0));
    }

    /** The number changes first, so whoever reads the latch and then the old number has the old latch. */
    private void endPhase(int next) {
        CountDownLatch ended = phaseEnd;
        phase = next;
        phaseEnd = new CountDownLatch(1);
        ended.countDown();
    }

    protected boolean onAdvance(int phase, int registeredParties) { return registeredParties == 0; }

    public void forceTermination() {
        lock.lock();
        try {
            endPhase(phase | Integer.MIN_VALUE);
        } finally {
            lock.unlock();
        }
    }

    /** Null if that phase is not the present one. */
    private CountDownLatch endOf(int awaited) {
        CountDownLatch end = phaseEnd;
        return awaited >= 0 && awaited == phase ? end : null;
    }

    public int awaitAdvance(int awaited) {
        for (CountDownLatch end = endOf(awaited); end != null; end = endOf(awaited)) end.awaitUninterruptibly();
        return awaited < 0 ? awaited : phase;
    }

    public int awaitAdvanceInterruptibly(int awaited) throws InterruptedException {
        awaitBy(awaited, Deadline.NEVER);
        return awaited < 0 ? awaited : phase;
    }

    public int awaitAdvanceInterruptibly(int awaited, long timeout, TimeUnit unit)
            throws InterruptedException, TimeoutException {
        if (!awaitBy(awaited, Deadline.in(timeout, unit))) throw new TimeoutException();
        return awaited < 0 ? awaited : phase;
    }

    private boolean awaitBy(int awaited, Deadline deadline) throws InterruptedException {
        for (CountDownLatch end = endOf(awaited); end != null; end = endOf(awaited)) {
            if (!end.awaitBy(deadline)) return false;
        }
        return true;
    }

    public final int getPhase() { return phase; }
    public boolean isTerminated() { return phase < 0; }
    public int getRegisteredParties() { return registered; }
    public int getArrivedParties() { return arrived; }
    public int getUnarrivedParties() { return registered - arrived; }

    public String toString() {
        return super.toString() + "[phase = " + phase + " parties = " + registered + " arrived = " + arrived + "]";
    }
}
