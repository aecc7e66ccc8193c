package java.util;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** A source of elements that hands them to a consumer, one or all, and may give a part of them to another source. */
@SuppressWarnings("overloads")
public interface Spliterator<T> {
    int DISTINCT = 0x1;
    int SORTED = 0x4;
    int ORDERED = 0x10;
    int SIZED = 0x40;
    int NONNULL = 0x100;
    int IMMUTABLE = 0x400;
    int CONCURRENT = 0x1000;
    int SUBSIZED = 0x4000;

    boolean tryAdvance(Consumer<? super T> action);
    Spliterator<T> trySplit();
    long estimateSize();
    int characteristics();
    default long getExactSizeIfKnown() { return (characteristics() & SIZED) != 0 ? estimateSize() : -1; }
    default boolean hasCharacteristics(int wanted) { return (characteristics() & wanted) == wanted; }
    default Comparator<? super T> getComparator() { throw new IllegalStateException(); }

    default void forEachRemaining(Consumer<? super T> action) {
        while (tryAdvance(action)) continue;
    }

    interface OfPrimitive<T, C, S extends OfPrimitive<T, C, S>> extends Spliterator<T> {
        S trySplit();
        boolean tryAdvance(C action);

        default void forEachRemaining(C action) {
            while (tryAdvance(action)) continue;
        }
    }

    interface OfInt extends OfPrimitive<Integer, IntConsumer, OfInt> {
        OfInt trySplit();
        boolean tryAdvance(IntConsumer action);
        default boolean tryAdvance(Consumer<? super Integer> action) { return tryAdvance(Unboxed.ints(action)); }
        default void forEachRemaining(Consumer<? super Integer> action) { forEachRemaining(Unboxed.ints(action)); }

        default void forEachRemaining(IntConsumer action) {
            while (tryAdvance(action)) continue;
        }
    }

    interface OfLong extends OfPrimitive<Long, LongConsumer, OfLong> {
        OfLong trySplit();
        boolean tryAdvance(LongConsumer action);
        default boolean tryAdvance(Consumer<? super Long> action) { return tryAdvance(Unboxed.longs(action)); }
        default void forEachRemaining(Consumer<? super Long> action) { forEachRemaining(Unboxed.longs(action)); }

        default void forEachRemaining(LongConsumer action) {
            while (tryAdvance(action)) continue;
        }
    }

    interface OfDouble extends OfPrimitive<Double, DoubleConsumer, OfDouble> {
        OfDouble trySplit();
        boolean tryAdvance(DoubleConsumer action);
        default boolean tryAdvance(Consumer<? super Double> action) { return tryAdvance(Unboxed.doubles(action)); }
        default void forEachRemaining(Consumer<? super Double> action) { forEachRemaining(Unboxed.doubles(action)); }

        default void forEachRemaining(DoubleConsumer action) {
            while (tryAdvance(action)) continue;
        }
    }
}
