package java.util.stream;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** A {@link Stream} of unboxed int values. */
public interface IntStream extends BaseStream<Integer, IntStream> {
    IntStream filter(IntPredicate predicate);
    IntStream map(IntUnaryOperator mapper);
    <U> Stream<U> mapToObj(IntFunction<? extends U> mapper);
    LongStream mapToLong(IntToLongFunction mapper);
    DoubleStream mapToDouble(IntToDoubleFunction mapper);
    LongStream asLongStream();
    DoubleStream asDoubleStream();
    Stream<Integer> boxed();
    IntStream flatMap(IntFunction<? extends IntStream> mapper);
    IntStream distinct();
    IntStream sorted();
    IntStream peek(IntConsumer action);
    IntStream limit(long count);
    IntStream skip(long count);
    IntStream sequential();
    IntStream parallel();

    void forEach(IntConsumer action);
    void forEachOrdered(IntConsumer action);
    int[] toArray();
    int reduce(int identity, IntBinaryOperator operator);
    OptionalInt reduce(IntBinaryOperator operator);
    <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner);
    int sum();
    OptionalInt min();
    OptionalInt max();
    long count();
    OptionalDouble average();
    IntSummaryStatistics summaryStatistics();
    boolean anyMatch(IntPredicate predicate);
    boolean allMatch(IntPredicate predicate);
    boolean noneMatch(IntPredicate predicate);
    OptionalInt findFirst();
    OptionalInt findAny();
    PrimitiveIterator.OfInt iterator();
    Spliterator.OfInt spliterator();

    /** This stream as one of this library's, which override every default method that calls this. */
    private IntStream adopted() { return StreamSupport.intStream(spliterator(), isParallel()).onClose(this::close); }

    default IntStream takeWhile(IntPredicate predicate) { return adopted().takeWhile(predicate); }
    default IntStream dropWhile(IntPredicate predicate) { return adopted().dropWhile(predicate); }
    default IntStream mapMulti(IntMapMultiConsumer mapper) { return adopted().mapMulti(mapper); }

    static Builder builder() { return new Builders.OfInts(); }
    static IntStream empty() { return StreamSupport.intStream(Spliterators.emptyIntSpliterator(), false); }
    static IntStream of(int value) { return Arrays.stream(new int[] {value}); }
    static IntStream of(int... values) { return Arrays.stream(values); }
    static IntStream range(int from, int to) { return from < to ? rangeClosed(from, to - 1) : rangeClosed(1, 0); }

    static IntStream rangeClosed(int first, int last) {
        return StreamSupport.intStream(new Range.OfInts(first, last), false);
    }

    static IntStream concat(IntStream first, IntStream second) {
        return new IntPipeline(Concatenation.of(first, second));
    }

    static IntStream generate(IntSupplier supplier) {
        Objects.requireNonNull(supplier);
        int traits = Spliterator.IMMUTABLE;
        return StreamSupport.intStream(new Spliterators.AbstractIntSpliterator(Long.MAX_VALUE, traits) {
            public boolean tryAdvance(IntConsumer action) {
                action.accept(supplier.getAsInt());
                return true;
            }
        }, false);
    }

    static IntStream iterate(int seed, IntUnaryOperator step) { return iterate(seed, value -> true, step); }

    static IntStream iterate(int seed, IntPredicate goesOn, IntUnaryOperator step) {
        Objects.requireNonNull(goesOn);
        Objects.requireNonNull(step);
        int traits = Spliterator.ORDERED | Spliterator.IMMUTABLE | Spliterator.NONNULL;
        return StreamSupport.intStream(new Spliterators.AbstractIntSpliterator(Long.MAX_VALUE, traits) {
            private int current = seed;
            private boolean begun;
            private boolean ended;

            public boolean tryAdvance(IntConsumer action) {
                if (ended) return false;
                if (begun) current = step.applyAsInt(current);
                begun = true;
                ended = !goesOn.test(current);
                if (!ended) action.accept(current);
                return !ended;
            }
        }, false);
    }

    interface Builder extends IntConsumer {
        void accept(int value);
        IntStream build();

        default Builder add(int value) {
            accept(value);
            return this;
        }
    }

    @FunctionalInterface
    interface IntMapMultiConsumer {
        void accept(int value, IntConsumer output);
    }
}
