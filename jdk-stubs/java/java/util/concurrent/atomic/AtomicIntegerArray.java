package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.StringJoiner;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import static jdk.internal.misc.Unsafe.UNSAFE;

/** An array of ints that threads update without a lock, by compare-and-set. */
public class AtomicIntegerArray implements Serializable {
    private static final long BASE = UNSAFE.arrayBaseOffset0(int[].class);
    private static final long SCALE = UNSAFE.arrayIndexScale0(int[].class);

    private final int[] elements;

    public AtomicIntegerArray(int length) { elements = new int[length]; }
    public AtomicIntegerArray(int[] source) { elements = source.clone(); }

    private long offset(int index) {
        // An ordinary access checks the index, which Unsafe does not.
        int unused = elements[index];
        return BASE + index * SCALE;
    }

    public final int get(int index) { return UNSAFE.getIntVolatile(elements, offset(index)); }
    public final void set(int index, int next) { UNSAFE.putIntVolatile(elements, offset(index), next); }
    public final void lazySet(int index, int next) { set(index, next); }
    public final int length() { return elements.length; }

    public final boolean compareAndSet(int index, int expected, int next) {
        return UNSAFE.compareAndSetInt(elements, offset(index), expected, next);
    }

    public final int compareAndExchange(int index, int expected, int next) {
        return getAndUpdate(index, old -> old == expected ? next : old);
    }

    public final int getAndSet(int index, int next) { return getAndUpdate(index, old -> next); }

    public final int getAndAdd(int index, int delta) { return getAndAccumulate(index, delta, Integer::sum); }
    public final int addAndGet(int index, int delta) { return getAndAdd(index, delta) + delta; }
    public final int getAndIncrement(int index) { return getAndAdd(index, 1); }
    public final int getAndDecrement(int index) { return getAndAdd(index, -1); }
    public final int incrementAndGet(int index) { return addAndGet(index, 1); }
    public final int decrementAndGet(int index) { return addAndGet(index, -1); }

    public final int getAndUpdate(int index, IntUnaryOperator function) {
        return getAndAccumulate(index, 0, (old, unused) -> function.applyAsInt(old));
    }

    public final int updateAndGet(int index, IntUnaryOperator function) {
        return accumulateAndGet(index, 0, (old, unused) -> function.applyAsInt(old));
    }

    public final int getAndAccumulate(int index, int operand, IntBinaryOperator function) {
        while (true) {
            int old = get(index);
            if (compareAndSet(index, old, function.applyAsInt(old, operand))) return old;
        }
    }

    public final int accumulateAndGet(int index, int operand, IntBinaryOperator function) {
        while (true) {
            int old = get(index);
            int next = function.applyAsInt(old, operand);
            if (compareAndSet(index, old, next)) return next;
        }
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < elements.length; i++) text.add(String.valueOf(get(i)));
        return text.toString();
    }
}
