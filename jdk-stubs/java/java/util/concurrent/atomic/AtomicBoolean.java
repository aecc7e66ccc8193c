package java.util.concurrent.atomic;

import static jdk.internal.misc.Unsafe.UNSAFE;

import java.io.Serializable;
import jdk.internal.misc.Unsafe;

/** A boolean that threads update without a lock, by compare-and-set. */
public class AtomicBoolean implements Serializable {
    private static final long VALUE = Unsafe.fieldOffset(AtomicBoolean.class, "value");

    private volatile int value;

    public AtomicBoolean() {}

    public AtomicBoolean(boolean initial) {
        value = initial ? 1 : 0;
    }

    public final boolean get() {
        return value != 0;
    }

    public final void set(boolean next) {
        value = next ? 1 : 0;
    }

    public final void lazySet(boolean next) {
        set(next);
    }

    public final boolean compareAndSet(boolean expected, boolean next) {
        return UNSAFE.compareAndSetInt(this, VALUE, expected ? 1 : 0, next ? 1 : 0);
    }

    public final boolean compareAndExchange(boolean expected, boolean next) {
        while (!compareAndSet(expected, next)) {
            boolean seen = get();
            if (seen != expected) return seen;
        }
        return expected;
    }

    public final boolean getAndSet(boolean next) {
        while (true) {
            boolean old = get();
            if (compareAndSet(old, next)) return old;
        }
    }

    public String toString() {
        return String.valueOf(get());
    }
}
