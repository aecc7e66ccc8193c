package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractQueue;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Rendezvous.Party;
import java.util.concurrent.Rendezvous.Role;
import jdk.internal.concurrent.Deadline;

/** A queue that holds nothing: each element passes straight from a thread that puts to one that takes. */
public class SynchronousQueue<E> extends AbstractQueue<E> implements BlockingQueue<E>, Serializable {
    private final Rendezvous<E> rendezvous;

    public SynchronousQueue() { this(false); }
    public SynchronousQueue(boolean fair) { rendezvous = new Rendezvous<>(fair); }

    public boolean offer(E element) { return rendezvous.tryMeet(Role.GIVER, Objects.requireNonNull(element)) != null; }
    public void put(E element) throws InterruptedException { give(element, Deadline.NEVER); }

    public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return give(element, Deadline.in(timeout, unit));
    }

    private boolean give(E element, Deadline deadline) throws InterruptedException {
        return rendezvous.meet(Role.GIVER, Objects.requireNonNull(element), deadline) != null;
    }

    public E poll() { return itemOf(rendezvous.tryMeet(Role.TAKER, null)); }
    public E take() throws InterruptedException { return itemOf(rendezvous.meet(Role.TAKER, null, Deadline.NEVER)); }

    public E poll(long timeout, TimeUnit unit) throws InterruptedException {
        return itemOf(rendezvous.meet(Role.TAKER, null, Deadline.in(timeout, unit)));
    }

    private E itemOf(Party<E> giver) { return giver == null ? null : giver.offered; }

    public int drainTo(Collection<? super E> target) { return drainTo(target, Integer.MAX_VALUE); }
    public int drainTo(Collection<? super E> target, int most) { return LockedQueue.drain(this, target, most); }

    public int size() { return 0; }
    public int remainingCapacity() { return 0; }
    public E peek() { return null; }
    public void clear() {}
    public Iterator<E> iterator() { return List.<E>of().iterator(); }
}
