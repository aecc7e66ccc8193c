package java.util;

/** A cursor that stands between two elements of a list and moves both ways. */
public interface ListIterator<E> extends Iterator<E> {
    boolean hasPrevious();
    E previous();
    int nextIndex();
    int previousIndex();
    void remove();
    void set(E element);
    void add(E element);
}
