package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.StringJoiner;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import static jdk.internal.misc.Unsafe.UNSAFE;

/** An array of longs that threads update without a lock, by compare-and-set. */
public class AtomicLongArray implements Serializable {
    private static final long BASE = UNSAFE.arrayBaseOffset0(long[].class);
    private static final long SCALE = UNSAFE.arrayIndexScale0(long[].class);

    private final long[] elements;

    public AtomicLongArray(int length) { elements = new long[length]; }
    public AtomicLongArray(long[] source) { elements = source.clone(); }

    private long offset(int index) {
        // An ordinary access checks the index, which Unsafe does not.
        long unused = elements[index];
        return BASE + index * SCALE;
    }

    public final long get(int index) { return UNSAFE.getLongVolatile(elements, offset(index)); }
    public final void set(int index, long next) { UNSAFE.putLongVolatile(elements, offset(index), next); }
    public final void lazySet(int index, long next) { set(index, next); }
    public final int length() { return elements.length; }

    public final boolean compareAndSet(int index, long expected, long next) {
        return UNSAFE.compareAndSetLong(elements, offset(index), expected, next);
    }

    public final long compareAndExchange(int index, long expected, long next) {
        return getAndUpdate(index, old -> old == expected ? next : old);
    }

    public final long getAndSet(int index, long next) { return getAndUpdate(index, old -> next); }

    public final long getAndAdd(int index, long delta) { return getAndAccumulate(index, delta, Long::sum); }
    public final long addAndGet(int index, long delta) { return getAndAdd(index, delta) + delta; }
    public final long getAndIncrement(int index) { return getAndAdd(index, 1); }
    public final long getAndDecrement(int index) { return getAndAdd(index, -1); }
    public final long incrementAndGet(int index) { return addAndGet(index, 1); }
    public final long decrementAndGet(int index) { return addAndGet(index, -1); }

    public final long getAndUpdate(int index, LongUnaryOperator function) {
        return getAndAccumulate(index, 0, (old, unused) -> function.applyAsLong(old));
    }

    public final long updateAndGet(int index, LongUnaryOperator function) {
        return accumulateAndGet(index, 0, (old, unused) -> function.applyAsLong(old));
    }

    public final long getAndAccumulate(int index, long operand, LongBinaryOperator function) {
        while (true) {
            long old = get(index);
            if (compareAndSet(index, old, function.applyAsLong(old, operand))) return old;
        }
    }

    public final long accumulateAndGet(int index, long operand, LongBinaryOperator function) {
        while (true) {
            long old = get(index);
            long next = function.applyAsLong(old, operand);
            if (compareAndSet(index, old, next)) return next;
        }
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < elements.length; i++) text.add(String.valueOf(get(i)));
        return text.toString();
    }
}
