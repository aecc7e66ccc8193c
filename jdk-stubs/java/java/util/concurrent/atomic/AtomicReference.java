package java.util.concurrent.atomic;

import static jdk.internal.misc.Unsafe.UNSAFE;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import jdk.internal.misc.Unsafe;

/** A reference that threads update without a lock, by compare-and-set. */
public class AtomicReference<V> implements Serializable {
    private static final long VALUE = Unsafe.fieldOffset(AtomicReference.class, "value");

    private volatile V value;

    public AtomicReference() {}

    public AtomicReference(V initial) {
        value = initial;
    }

    public final V get() {
        return value;
    }

    public final void set(V next) {
        value = next;
    }

    public final void lazySet(V next) {
        set(next);
    }

    public final boolean compareAndSet(V expected, V next) {
        return UNSAFE.compareAndSetReference(this, VALUE, expected, next);
    }

    public final V compareAndExchange(V expected, V next) {
        while (!compareAndSet(expected, next)) {
            V seen = get();
            if (seen != expected) return seen;
        }
        return expected;
    }

    public final V getAndSet(V next) {
        while (true) {
            V old = get();
            if (compareAndSet(old, next)) return old;
        }
    }

    public final V getAndUpdate(UnaryOperator<V> function) {
        while (true) {
            V old = value, next = function.apply(old);
            if (compareAndSet(old, next)) return old;
        }
    }

    public final V updateAndGet(UnaryOperator<V> function) {
        while (true) {
            V old = value, next = function.apply(old);
            if (compareAndSet(old, next)) return next;
        }
    }

    public final V getAndAccumulate(V operand, BinaryOperator<V> function) {
        while (true) {
            V old = value, next = function.apply(old, operand);
            if (compareAndSet(old, next)) return old;
        }
    }

    public final V accumulateAndGet(V operand, BinaryOperator<V> function) {
        while (true) {
            V old = value, next = function.apply(old, operand);
            if (compareAndSet(old, next)) return next;
        }
    }

    public String toString() {
        return String.valueOf(get());
    }
}
