package java.util;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** An iterator over a spliterator. To answer {@code hasNext} it takes one element, as the spliterator's consumer. */
@SuppressWarnings("overloads")
abstract class Lookahead<T> implements Iterator<T> {
    private boolean holding;

    /** Asks the spliterator for one element. */
    abstract boolean fetch();

    public final boolean hasNext() {
        if (!holding) holding = fetch();
        return holding;
    }

    /** Makes sure that an element is held, and counts it as given out. */
    final void release() {
        if (!hasNext()) throw new NoSuchElementException();
        holding = false;
    }

    final boolean isHolding(Object action) {
        Objects.requireNonNull(action);
        return holding;
    }

    static final class OfObjects<T> extends Lookahead<T> implements Consumer<T> {
        private final Spliterator<? extends T> source;
        private T held;

        OfObjects(Spliterator<? extends T> source) { this.source = Objects.requireNonNull(source); }
        boolean fetch() { return source.tryAdvance(this); }
        public void accept(T element) { held = element; }

        public T next() {
            release();
            return held;
        }

        public void forEachRemaining(Consumer<? super T> action) {
            if (isHolding(action)) action.accept(next());
            source.forEachRemaining(action);
        }
    }

    static final class OfInts extends Lookahead<Integer> implements PrimitiveIterator.OfInt, IntConsumer {
        private final Spliterator.OfInt source;
        private int held;

        OfInts(Spliterator.OfInt source) { this.source = Objects.requireNonNull(source); }
        boolean fetch() { return source.tryAdvance(this); }
        public void accept(int value) { held = value; }

        public int nextInt() {
            release();
            return held;
        }

        public void forEachRemaining(IntConsumer action) {
            if (isHolding(action)) action.accept(nextInt());
            source.forEachRemaining(action);
        }
    }

    static final class OfLongs extends Lookahead<Long> implements PrimitiveIterator.OfLong, LongConsumer {
        private final Spliterator.OfLong source;
        private long held;

        OfLongs(Spliterator.OfLong source) { this.source = Objects.requireNonNull(source); }
        boolean fetch() { return source.tryAdvance(this); }
        public void accept(long value) { held = value; }

        public long nextLong() {
            release();
            return held;
        }

        public void forEachRemaining(LongConsumer action) {
            if (isHolding(action)) action.accept(nextLong());
            source.forEachRemaining(action);
        }
    }

    static final class OfDoubles extends Lookahead<Double> implements PrimitiveIterator.OfDouble, DoubleConsumer {
        private final Spliterator.OfDouble source;
        private double held;

        OfDoubles(Spliterator.OfDouble source) { this.source = Objects.requireNonNull(source); }
        boolean fetch() { return source.tryAdvance(this); }
        public void accept(double value) { held = value; }

        public double nextDouble() {
            release();
            return held;
        }

        public void forEachRemaining(DoubleConsumer action) {
            if (isHolding(action)) action.accept(nextDouble());
            source.forEachRemaining(action);
        }
    }
}
