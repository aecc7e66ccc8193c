package java.util.concurrent.atomic;

import static jdk.internal.misc.Unsafe.UNSAFE;

import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import jdk.internal.misc.Unsafe;

/** A long that threads update without a lock, by compare-and-set. */
public class AtomicLong extends Number {
    private static final long VALUE = Unsafe.fieldOffset(AtomicLong.class, "value");

    private volatile long value;

    public AtomicLong() {}

    public AtomicLong(long initial) {
        value = initial;
    }

    public final long get() {
        return value;
    }

    public final void set(long next) {
        value = next;
    }

    public final void lazySet(long next) {
        set(next);
    }

    public final boolean compareAndSet(long expected, long next) {
        return UNSAFE.compareAndSetLong(this, VALUE, expected, next);
    }

    public final long compareAndExchange(long expected, long next) {
        while (!compareAndSet(expected, next)) {
            long seen = get();
            if (seen != expected) return seen;
        }
        return expected;
    }

    public final long getAndSet(long next) {
        while (true) {
            long old = get();
            if (compareAndSet(old, next)) return old;
        }
    }

    public final long getAndIncrement() {
        return getAndAdd(1);
    }

    public final long incrementAndGet() {
        return getAndAdd(1) + 1;
    }

    public final long getAndDecrement() {
        return getAndAdd(-1);
    }

    public final long decrementAndGet() {
        return getAndAdd(-1) - 1;
    }

    public final long getAndAdd(long delta) {
        while (true) {
            long old = value;
            if (compareAndSet(old, old + delta)) return old;
        }
    }

    public final long addAndGet(long delta) {
        return getAndAdd(delta) + delta;
    }

    public final long getAndUpdate(LongUnaryOperator function) {
        while (true) {
            long old = value, next = function.applyAsLong(old);
            if (compareAndSet(old, next)) return old;
        }
    }

    public final long updateAndGet(LongUnaryOperator function) {
        while (true) {
            long old = value, next = function.applyAsLong(old);
            if (compareAndSet(old, next)) return next;
        }
    }

    public final long getAndAccumulate(long operand, LongBinaryOperator function) {
        while (true) {
            long old = value, next = function.applyAsLong(old, operand);
            if (compareAndSet(old, next)) return old;
        }
    }

    public final long accumulateAndGet(long operand, LongBinaryOperator function) {
        while (true) {
            long old = value, next = function.applyAsLong(old, operand);
            if (compareAndSet(old, next)) return next;
        }
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return String.valueOf(get());
    }
}
