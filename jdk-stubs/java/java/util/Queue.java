package java.util;

/** A collection that hands its elements out from one end. */
public interface Queue<E> extends Collection<E> {
    boolean offer(E element);
    E remove();
    E poll();
    E element();
    E peek();
}
