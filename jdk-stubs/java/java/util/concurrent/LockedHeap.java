package java.util.concurrent;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.PriorityQueue;
import java.util.Spliterator;
import java.util.Spliterators;

/** A blocking queue with no bound, whose least element comes first. Adding never waits. */
abstract class LockedHeap<E> extends LockedQueue<E, PriorityQueue<E>> {
    LockedHeap(PriorityQueue<E> items) { super(items, UNBOUNDED, false); }

    public int remainingCapacity() { return UNBOUNDED; }
    public Spliterator<E> spliterator() { return Spliterators.spliterator(toArray(), Spliterator.NONNULL); }

    /** Goes through a copy, because a change moves a heap's elements about. */
    public Iterator<E> iterator() {
        Iterator<E> copy = locked(() -> new ArrayList<>(items)).iterator();
        return new Iterator<>() {
            private E current;

            public boolean hasNext() { return copy.hasNext(); }
            public E next() { return current = copy.next(); }

            public void remove() {
                if (current == null) throw new IllegalStateException();
                locked(() -> removeSame(current));
                current = null;
            }
        };
    }

    private boolean removeSame(E element) {
        for (Iterator<E> cursor = items.iterator(); cursor.hasNext(); ) {
            if (cursor.next() == element) {
                cursor.remove();
                return true;
            }
        }
        return false;
    }
}
