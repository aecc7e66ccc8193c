package java.util.concurrent.locks;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import jdk.internal.misc.Unsafe;
import static jdk.internal.misc.Unsafe.UNSAFE;

/**
 * The threads that wait for a synchronizer, in the order in which they came.
 *
 * <p>Anyone may read the first waiter at any time. The links are under a spin lock, which is held for a few stores.
 */
final class WaitQueue {
    private static final long BUSY = Unsafe.fieldOffset(WaitQueue.class, "busy");

    static final class Waiter {
        final Thread thread = Thread.currentThread();
        final boolean shared;
        /** Whether the state may have changed since this thread last tried it. */
        volatile boolean woken;
        /** Whether it has been added. One that waits on a condition is added only when that wait ends. */
        volatile boolean added;
        /** Whether the thread has taken an interrupt that it has yet to answer for. */
        boolean interrupted;
        private Waiter previous;
        private Waiter next;

        Waiter(boolean shared) { this.shared = shared; }
    }

    private volatile int busy;
    private volatile Waiter first;
    private Waiter last;

    Waiter first() { return first; }

    /** Adds the waiter at the end, unless another thread has added it already. */
    boolean add(Waiter waiter) {
        lockLinks();
        boolean isNew = !waiter.added;
        if (isNew) {
            waiter.added = true;
            waiter.previous = last;
            if (last == null) first = waiter;
            else last.next = waiter;
            last = waiter;
        }
        busy = 0;
        return isNew;
    }

    void remove(Waiter waiter) {
        lockLinks();
        if (waiter.next == null) last = waiter.previous;
        else waiter.next.previous = waiter.previous;
        if (waiter.previous == null) first = waiter.next;
        else waiter.previous.next = waiter.next;
        waiter.next = null;
        busy = 0;
    }

    /** Has the first waiter try again. If it leaves meanwhile, it may have missed this, so the next is woken too. */
    void wakeFirst() {
        Waiter told = null;
        for (Waiter waiter = first; waiter != null && waiter != told; waiter = first) {
            if (!waiter.woken) {
                waiter.woken = true;
                LockSupport.unpark(waiter.thread);
            }
            told = waiter;
        }
    }

    /** The threads of the chosen waiters, the newest first. */
    List<Thread> threads(Predicate<Waiter> chosen) {
        List<Thread> threads = new ArrayList<>();
        lockLinks();
        try {
            for (Waiter waiter = last; waiter != null; waiter = waiter.previous) {
                if (chosen.test(waiter)) threads.add(waiter.thread);
            }
        } finally {
            busy = 0;
        }
        return threads;
    }

    private void lockLinks() {
        while (!UNSAFE.compareAndSetInt(this, BUSY, 0, 1)) Thread.yield();
    }
}
