package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import static jdk.internal.misc.Unsafe.UNSAFE;

/** An array of references that threads update without a lock, by compare-and-set. */
public class AtomicReferenceArray<E> implements Serializable {
    private static final long BASE = UNSAFE.arrayBaseOffset0(Object[].class);
    private static final long SCALE = UNSAFE.arrayIndexScale0(Object[].class);

    private final Object[] elements;

    public AtomicReferenceArray(int length) { elements = new Object[length]; }
    public AtomicReferenceArray(E[] source) { elements = Arrays.copyOf(source, source.length, Object[].class); }

    private long offset(int index) {
        // An ordinary access checks the index, which Unsafe does not.
        Object unused = elements[index];
        return BASE + index * SCALE;
    }

    @SuppressWarnings("unchecked")
    public final E get(int index) { return (E) UNSAFE.getReferenceVolatile(elements, offset(index)); }

    public final void set(int index, E next) { UNSAFE.putReferenceVolatile(elements, offset(index), next); }
    public final void lazySet(int index, E next) { set(index, next); }
    public final int length() { return elements.length; }

    public final boolean compareAndSet(int index, E expected, E next) {
        return UNSAFE.compareAndSetReference(elements, offset(index), expected, next);
    }

    public final E compareAndExchange(int index, E expected, E next) {
        return getAndUpdate(index, old -> old == expected ? next : old);
    }

    public final E getAndSet(int index, E next) { return getAndUpdate(index, old -> next); }

    public final E getAndUpdate(int index, UnaryOperator<E> function) {
        return getAndAccumulate(index, null, (old, unused) -> function.apply(old));
    }

    public final E updateAndGet(int index, UnaryOperator<E> function) {
        return accumulateAndGet(index, null, (old, unused) -> function.apply(old));
    }

    public final E getAndAccumulate(int index, E operand, BinaryOperator<E> function) {
        while (true) {
            E old = get(index);
            if (compareAndSet(index, old, function.apply(old, operand))) return old;
        }
    }

    public final E accumulateAndGet(int index, E operand, BinaryOperator<E> function) {
        while (true) {
            E old = get(index);
            E next = function.apply(old, operand);
            if (compareAndSet(index, old, next)) return next;
        }
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < elements.length; i++) text.add(String.valueOf(get(i)));
        return text.toString();
    }
}
