package java.util.concurrent.atomic;

import static jdk.internal.misc.Unsafe.UNSAFE;

import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import jdk.internal.misc.Unsafe;

/** An int that threads update without a lock, by compare-and-set. */
public class AtomicInteger extends Number {
    private static final long VALUE = Unsafe.fieldOffset(AtomicInteger.class, "value");

    private volatile int value;

    public AtomicInteger() {}

    public AtomicInteger(int initial) {
        value = initial;
    }

    public final int get() {
        return value;
    }

    public final void set(int next) {
        value = next;
    }

    public final void lazySet(int next) {
        set(next);
    }

    public final boolean compareAndSet(int expected, int next) {
        return UNSAFE.compareAndSetInt(this, VALUE, expected, next);
    }

    public final int compareAndExchange(int expected, int next) {
        while (!compareAndSet(expected, next)) {
            int seen = get();
            if (seen != expected) return seen;
        }
        return expected;
    }

    public final int getAndSet(int next) {
        while (true) {
            int old = get();
            if (compareAndSet(old, next)) return old;
        }
    }

    public final int getAndIncrement() {
        return getAndAdd(1);
    }

    public final int incrementAndGet() {
        return getAndAdd(1) + 1;
    }

    public final int getAndDecrement() {
        return getAndAdd(-1);
    }

    public final int decrementAndGet() {
        return getAndAdd(-1) - 1;
    }

    public final int getAndAdd(int delta) {
        while (true) {
            int old = value;
            if (compareAndSet(old, old + delta)) return old;
        }
    }

    public final int addAndGet(int delta) {
        return getAndAdd(delta) + delta;
    }

    public final int getAndUpdate(IntUnaryOperator function) {
        while (true) {
            int old = value, next = function.applyAsInt(old);
            if (compareAndSet(old, next)) return old;
        }
    }

    public final int updateAndGet(IntUnaryOperator function) {
        while (true) {
            int old = value, next = function.applyAsInt(old);
            if (compareAndSet(old, next)) return next;
        }
    }

    public final int getAndAccumulate(int operand, IntBinaryOperator function) {
        while (true) {
            int old = value, next = function.applyAsInt(old, operand);
            if (compareAndSet(old, next)) return old;
        }
    }

    public final int accumulateAndGet(int operand, IntBinaryOperator function) {
        while (true) {
            int old = value, next = function.applyAsInt(old, operand);
            if (compareAndSet(old, next)) return next;
        }
    }

    public int intValue() {
        return value;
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
