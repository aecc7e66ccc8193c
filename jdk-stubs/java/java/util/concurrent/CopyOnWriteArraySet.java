package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;

/** A small set that is read often and written seldom, in the order of insertion. */
public class CopyOnWriteArraySet<E> extends AbstractSet<E> implements Serializable {
    private final CopyOnWriteArrayList<E> elements = new CopyOnWriteArrayList<>();

    public CopyOnWriteArraySet() {}
    public CopyOnWriteArraySet(Collection<? extends E> source) { elements.addAllAbsent(source); }

    public int size() { return elements.size(); }
    public Iterator<E> iterator() { return elements.iterator(); }
    public boolean add(E element) { return elements.addIfAbsent(element); }
    public boolean addAll(Collection<? extends E> other) { return elements.addAllAbsent(other) > 0; }
    public boolean remove(Object element) { return elements.remove(element); }
    public boolean removeAll(Collection<?> other) { return elements.removeAll(other); }
    public boolean retainAll(Collection<?> other) { return elements.retainAll(other); }
    public boolean removeIf(Predicate<? super E> filter) { return elements.removeIf(filter); }
    public void clear() { elements.clear(); }

    public Spliterator<E> spliterator() {
        return Spliterators.spliterator(elements.toArray(), Spliterator.IMMUTABLE | Spliterator.DISTINCT);
    }
}
