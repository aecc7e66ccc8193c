package java.util.stream;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/**
 * Where elements are pushed: a stage of a pipeline, or its end. A sink overrides the {@code accept} for the type of
 * element that reaches it. A primitive that reaches a sink of objects is boxed.
 */
abstract class Sink<T> implements Consumer<T>, IntConsumer, LongConsumer, DoubleConsumer {
    public void accept(T element) { throw new IllegalStateException("a source of primitives gave an object"); }
    public void accept(int value) { acceptBox(value); }
    public void accept(long value) { acceptBox(value); }
    public void accept(double value) { acceptBox(value); }

    @SuppressWarnings("unchecked")
    private void acceptBox(Object box) { accept((T) box); }

    /** Whether no further element could change the result. */
    boolean isSatisfied() { return false; }

    /** Follows the last element. */
    void finish() {}

    /** The end of a pipeline that looks for one element. */
    abstract static class Search<T> extends Sink<T> {
        boolean found;

        final boolean isSatisfied() { return found; }
    }

    static final class Counter extends Sink<Object> {
        long count;

        public void accept(Object element) { count++; }
        public void accept(int value) { count++; }
        public void accept(long value) { count++; }
        public void accept(double value) { count++; }
    }
}
