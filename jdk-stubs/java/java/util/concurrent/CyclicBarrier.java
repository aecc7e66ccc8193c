package java.util.concurrent;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import jdk.internal.concurrent.Deadline;

/** A meeting point at which a fixed number of threads wait for one another, round after round. */
public class CyclicBarrier {
    private static final int TIMED_OUT = -1;

    /** Each waiter remembers its round, because a quick thread may be in the next before a slow one wakes. */
    private static final class Round {
        volatile int arrived;
        volatile boolean broken;
    }

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition roundEnded = lock.newCondition();
    private final int parties;
    private final Runnable action;
    private volatile Round current = new Round();

    public CyclicBarrier(int parties) { this(parties, null); }

    public CyclicBarrier(int parties, Runnable action) {
        if (parties <= 0) throw new IllegalArgumentException();
        this.parties = parties;
        this.action = action;
    }

    public int await() throws InterruptedException, BrokenBarrierException { return arrive(Deadline.NEVER); }

    public int await(long timeout, TimeUnit unit)
            throws InterruptedException, BrokenBarrierException, TimeoutException {
        int index = arrive(Deadline.in(timeout, unit));
        if (index == TIMED_OUT) throw new TimeoutException();
        return index;
    }

    /** Returns how many were still to come. */
    private int arrive(Deadline deadline) throws InterruptedException, BrokenBarrierException {
        lock.lock();
        Round round = current;
        try {
            if (round.broken) throw new BrokenBarrierException();
            if (Thread.interrupted()) throw new InterruptedException();
            int missing = parties - ++round.arrived;
            if (missing > 0) return waitForTheRest(round, deadline) ? missing : TIMED_OUT;
            if (action != null) action.run();
            startRound();
            return 0;
        } finally {
            // Whoever leaves a round that is not over, for whatever reason, breaks it.
            if (round == current) breakRound();
            lock.unlock();
        }
    }

    private boolean waitForTheRest(Round round, Deadline deadline) throws InterruptedException, BrokenBarrierException {
        try {
            while (round == current && !round.broken) {
                if (!deadline.await(roundEnded)) return false;
            }
        } catch (InterruptedException interrupt) {
            if (round == current && !round.broken) throw interrupt;
            // The round ended first, so the interrupt is for whatever the thread does next.
            Thread.currentThread().interrupt();
        }
        if (round.broken) throw new BrokenBarrierException();
        return true;
    }

    private void startRound() {
        current = new Round();
        roundEnded.signalAll();
    }

    private void breakRound() {
        current.broken = true;
        current.arrived = 0;
        roundEnded.signalAll();
    }

    public void reset() {
        lock.lock();
        try {
            breakRound();
            startRound();
        } finally {
            lock.unlock();
        }
    }

    public int getParties() { return parties; }
    public int getNumberWaiting() { return current.arrived; }
    public boolean isBroken() { return current.broken; }
}
