package java.util.concurrent;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import jdk.internal.concurrent.Deadline;

/**
 * What makes a {@link CompletableFuture} work: an outcome that is set once, and the reactions that wait for it.
 *
 * <p>A reaction may complete another stage, and so on down a chain of any length, so they run from a work list and not
 * by recursion. The order is the one that a JDK shows: depth first, with the first stage's newest reaction first, and
 * each later stage's oldest.
 */
final class Stage<T> {
    interface Reaction {
        /** Returns the stage that this has settled, whose reactions are due next, or null. */
        Stage<?> fire();
    }

    volatile Outcome<T> outcome;
    /** Null if there are none. Like the latch, it is under this object's monitor. */
    private List<Reaction> reactions;
    /** Made only if a thread has to wait. */
    private CountDownLatch ended;

    /** Sets the outcome unless there is one, and wakes the waiting threads. The caller must see to the reactions. */
    synchronized boolean settle(Outcome<T> how) {
        if (outcome != null) return false;
        outcome = how;
        if (ended != null) ended.countDown();
        return true;
    }

    boolean complete(Outcome<T> how) {
        boolean first = settle(how);
        if (first) propagate();
        return first;
    }

    void overrule(Outcome<T> how) {
        if (!complete(how)) outcome = how;
    }

    /** If there is an outcome already, the reaction runs now, in this thread. */
    void whenSettled(Reaction reaction) {
        if (remember(reaction)) return;
        Stage<?> next = reaction.fire();
        if (next != null) next.propagate();
    }

    private synchronized boolean remember(Reaction reaction) {
        if (outcome != null) return false;
        if (reactions == null) reactions = new ArrayList<>(2);
        return reactions.add(reaction);
    }

    private synchronized List<Reaction> takeReactions() {
        List<Reaction> taken = reactions == null ? List.of() : reactions;
        reactions = null;
        return taken;
    }

    synchronized int reactionCount() { return reactions == null ? 0 : reactions.size(); }

    void propagate() {
        ArrayDeque<Reaction> due = new ArrayDeque<>(takeReactions());
        while (!due.isEmpty()) {
            Stage<?> settled = due.removeLast().fire();
            List<Reaction> next = settled == null ? List.of() : settled.takeReactions();
            for (int i = next.size() - 1; i >= 0; i--) due.addLast(next.get(i));
        }
    }

    private synchronized CountDownLatch latch() {
        if (ended == null) ended = new CountDownLatch(outcome == null ? 1 : 0);
        return ended;
    }

    /** Null if the deadline passes first. */
    Outcome<T> await(Deadline deadline) throws InterruptedException {
        if (outcome != null) return outcome;
        ForkJoinPool.countBlocked(1);
        try {
            latch().awaitBy(deadline);
            return outcome;
        } finally {
            ForkJoinPool.countBlocked(-1);
        }
    }

    Outcome<T> awaitUninterruptibly() {
        if (outcome != null) return outcome;
        ForkJoinPool.countBlocked(1);
        latch().awaitUninterruptibly();
        ForkJoinPool.countBlocked(-1);
        return outcome;
    }
}
