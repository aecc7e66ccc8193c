package java.util.concurrent;

import java.util.ArrayDeque;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import jdk.internal.concurrent.Deadline;

/** Where two threads meet and swap an item each. Whoever comes first waits. */
final class Rendezvous<E> {
    /** What a thread has come for. A giver meets a taker, and a swapper another swapper. */
    enum Role { GIVER, TAKER, SWAPPER }

    static final class Party<E> {
        final Role role;
        final E offered;
        final Condition met;
        Party<E> partner;

        Party(Role role, E offered, Condition met) {
            this.role = role;
            this.offered = offered;
            this.met = met;
        }
    }

    private final ReentrantLock lock;
    /** They all have one role, or they would have met. */
    private final ArrayDeque<Party<E>> waiting = new ArrayDeque<>();

    /** If it is not fair, the thread that has waited least is met first. */
    Rendezvous(boolean fair) { lock = new ReentrantLock(fair); }

    /** The partner, or null if none is waiting. */
    Party<E> tryMeet(Role role, E item) {
        lock.lock();
        try {
            return match(new Party<>(role, item, null));
        } finally {
            lock.unlock();
        }
    }

    /** The partner, or null if none came in time. */
    Party<E> meet(Role role, E item, Deadline deadline) throws InterruptedException {
        Party<E> self = new Party<>(role, item, lock.newCondition());
        lock.lockInterruptibly();
        try {
            if (match(self) == null) waitForPartner(self, deadline);
            return self.partner;
        } finally {
            lock.unlock();
        }
    }

    private Party<E> match(Party<E> self) {
        if (waiting.isEmpty() || waiting.peek().role == self.role && self.role != Role.SWAPPER) return null;
        Party<E> other = lock.isFair() ? waiting.removeFirst() : waiting.removeLast();
        other.partner = self;
        self.partner = other;
        other.met.signal();
        return other;
    }

    private void waitForPartner(Party<E> self, Deadline deadline) throws InterruptedException {
        waiting.add(self);
        try {
            while (self.partner == null && deadline.await(self.met)) continue;
        } catch (InterruptedException interrupt) {
            if (self.partner == null) throw interrupt;
            // The partner has the item already, so the swap stands.
            Thread.currentThread().interrupt();
        } finally {
            if (self.partner == null) waiting.remove(self);
        }
    }
}
