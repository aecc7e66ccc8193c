package java.util.concurrent;

import java.util.AbstractQueue;
import java.util.Collection;
import java.util.Iterator;
import java.util.Objects;
import java.util.Queue;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Predicate;
import java.util.function.Supplier;
import jdk.internal.concurrent.Deadline;

/** The textbook's bounded buffer: an ordinary queue, one lock, and a condition for each reason to wait. */
abstract class LockedQueue<E, Q extends Queue<E>> extends AbstractQueue<E> implements BlockingQueue<E> {
    static final int UNBOUNDED = Integer.MAX_VALUE;

    final Q items;
    final Condition notEmpty;
    private final Condition notFull;
    private final ReentrantLock lock;
    private final int capacity;

    LockedQueue(Q items, int capacity, boolean fair) {
        if (capacity <= 0) throw new IllegalArgumentException();
        this.items = items;
        this.capacity = capacity;
        lock = new ReentrantLock(fair);
        notEmpty = lock.newCondition();
        notFull = lock.newCondition();
    }

    // Adding. An end is the items, or for a deque their view from the other side.

    public boolean offer(E element) { return offerAt(items, element); }
    public void put(E element) throws InterruptedException { putAt(items, element, Deadline.NEVER); }

    public boolean offer(E element, long timeout, TimeUnit unit) throws InterruptedException {
        return putAt(items, element, Deadline.in(timeout, unit));
    }

    final boolean offerAt(Q end, E element) {
        Objects.requireNonNull(element);
        lock.lock();
        try {
            if (items.size() == capacity) return false;
            insert(end, element);
            return true;
        } finally {
            lock.unlock();
        }
    }

    final boolean putAt(Q end, E element, Deadline deadline) throws InterruptedException {
        Objects.requireNonNull(element);
        lock.lockInterruptibly();
        try {
            while (items.size() == capacity) {
                if (!deadline.await(notFull)) return false;
            }
            insert(end, element);
            return true;
        } finally {
            lock.unlock();
        }
    }

    void insert(Q end, E element) {
        end.offer(element);
        notEmpty.signal();
    }

    // Taking

    public E poll() { return pollAt(items); }
    public E take() throws InterruptedException { return takeAt(items, Deadline.NEVER); }

    public E poll(long timeout, TimeUnit unit) throws InterruptedException {
        return takeAt(items, Deadline.in(timeout, unit));
    }

    final E pollAt(Q end) {
        lock.lock();
        try {
            return isHeadReady() ? extract(end) : null;
        } finally {
            lock.unlock();
        }
    }

    final E takeAt(Q end, Deadline deadline) throws InterruptedException {
        lock.lockInterruptibly();
        try {
            while (!isHeadReady()) {
                if (!awaitHead(deadline)) return null;
            }
            return extract(end);
        } finally {
            lock.unlock();
        }
    }

    private E extract(Q end) {
        E element = end.poll();
        notFull.signal();
        return element;
    }

    boolean isHeadReady() { return !items.isEmpty(); }

    /** Waits once. Returns false if the deadline has passed. */
    boolean awaitHead(Deadline deadline) throws InterruptedException { return deadline.await(notEmpty); }

    public int drainTo(Collection<? super E> target) { return drainTo(target, Integer.MAX_VALUE); }
    public int drainTo(Collection<? super E> target, int most) { return locked(() -> drain(this, target, most)); }

    static <E> int drain(Queue<E> source, Collection<? super E> target, int most) {
        if (Objects.requireNonNull(target) == source) throw new IllegalArgumentException();
        int count = 0;
        for (E element; count < most && (element = source.poll()) != null; count++) target.add(element);
        return count;
    }

    // The rest of a collection

    /** Runs an operation that adds nothing, and lets a thread into each place that it frees. */
    final <T> T locked(Supplier<T> operation) {
        lock.lock();
        int before = items.size();
        try {
            return operation.get();
        } finally {
            for (int freed = before - items.size(); freed > 0; freed--) notFull.signal();
            lock.unlock();
        }
    }

    public int size() { return locked(items::size); }
    public int remainingCapacity() { return capacity - size(); }
    public E peek() { return locked(items::peek); }
    public boolean contains(Object element) { return element != null && locked(() -> items.contains(element)); }
    public boolean remove(Object element) { return element != null && locked(() -> items.remove(element)); }
    public boolean removeIf(Predicate<? super E> filter) { return locked(() -> items.removeIf(filter)); }
    public boolean removeAll(Collection<?> other) { return removeIf(other::contains); }
    public boolean retainAll(Collection<?> other) { return removeIf(Predicate.not(other::contains)); }
    public void clear() { removeIf(element -> true); }
    public Object[] toArray() { return locked(items::toArray); }
    public <T> T[] toArray(T[] array) { return locked(() -> items.toArray(array)); }
    public Iterator<E> iterator() { return iteratorFrom(items); }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(this, Spliterator.ORDERED | Spliterator.NONNULL | Spliterator.CONCURRENT);
    }

    /** Takes the lock for each step, so the items' own iterator must survive changes. */
    final Iterator<E> iteratorFrom(Q end) {
        Iterator<E> cursor = locked(end::iterator);
        return new Iterator<>() {
            public boolean hasNext() { return cursor.hasNext(); }
            public E next() { return locked(cursor::next); }

            public void remove() {
                locked(() -> {
                    cursor.remove();
                    return null;
                });
            }
        };
    }
}
