package java.util;

/** A queue built on {@code offer}, {@code poll} and {@code peek}. */
public abstract class AbstractQueue<E> extends AbstractCollection<E> implements Queue<E> {
    protected AbstractQueue() {}

    public boolean add(E element) {
        if (!offer(element)) throw new IllegalStateException("Queue full");
        return true;
    }

    public E remove() { return Views.present(poll()); }
    public E element() { return Views.present(peek()); }

    public void clear() {
        while (poll() != null) continue;
    }

    public boolean addAll(Collection<? extends E> other) {
        if (Objects.requireNonNull(other) == this) throw new IllegalArgumentException();
        return super.addAll(other);
    }
}
