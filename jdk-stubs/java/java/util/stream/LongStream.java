package java.util.stream;

import java.util.Arrays;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.LongBinaryOperator;
import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import java.util.function.LongPredicate;
import java.util.function.LongSupplier;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

/** A {@link Stream} of unboxed long values. */
public interface LongStream extends BaseStream<Long, LongStream> {
    LongStream filter(LongPredicate predicate);
    LongStream map(LongUnaryOperator mapper);
    <U> Stream<U> mapToObj(LongFunction<? extends U> mapper);
    IntStream mapToInt(LongToIntFunction mapper);
    DoubleStream mapToDouble(LongToDoubleFunction mapper);
    DoubleStream asDoubleStream();
    Stream<Long> boxed();
    LongStream flatMap(LongFunction<? extends LongStream> mapper);
    LongStream distinct();
    LongStream sorted();
    LongStream peek(LongConsumer action);
    LongStream limit(long count);
    LongStream skip(long count);
    LongStream sequential();
    LongStream parallel();

    void forEach(LongConsumer action);
    void forEachOrdered(LongConsumer action);
    long[] toArray();
    long reduce(long identity, LongBinaryOperator operator);
    OptionalLong reduce(LongBinaryOperator operator);
    <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner);
    long sum();
    OptionalLong min();
    OptionalLong max();
    long count();
    OptionalDouble average();
    LongSummaryStatistics summaryStatistics();
    boolean anyMatch(LongPredicate predicate);
    boolean allMatch(LongPredicate predicate);
    boolean noneMatch(LongPredicate predicate);
    OptionalLong findFirst();
    OptionalLong findAny();
    PrimitiveIterator.OfLong iterator();
    Spliterator.OfLong spliterator();

    /** This stream as one of this library's, which override every default method that calls this. */
    private LongStream adopted() { return StreamSupport.longStream(spliterator(), isParallel()).onClose(this::close); }

    default LongStream takeWhile(LongPredicate predicate) { return adopted().takeWhile(predicate); }
    default LongStream dropWhile(LongPredicate predicate) { return adopted().dropWhile(predicate); }
    default LongStream mapMulti(LongMapMultiConsumer mapper) { return adopted().mapMulti(mapper); }

    static Builder builder() { return new Builders.OfLongs(); }
    static LongStream empty() { return StreamSupport.longStream(Spliterators.emptyLongSpliterator(), false); }
    static LongStream of(long value) { return Arrays.stream(new long[] {value}); }
    static LongStream of(long... values) { return Arrays.stream(values); }
    static LongStream range(long from, long to) { return from < to ? rangeClosed(from, to - 1) : rangeClosed(1, 0); }

    static LongStream rangeClosed(long first, long last) {
        return StreamSupport.longStream(new Range.OfLongs(first, last), false);
    }

    static LongStream concat(LongStream first, LongStream second) {
        return new LongPipeline(Concatenation.of(first, second));
    }

    static LongStream generate(LongSupplier supplier) {
        Objects.requireNonNull(supplier);
        int traits = Spliterator.IMMUTABLE;
        return StreamSupport.longStream(new Spliterators.AbstractLongSpliterator(Long.MAX_VALUE, traits) {
            public boolean tryAdvance(LongConsumer action) {
                action.accept(supplier.getAsLong());
                return true;
            }
        }, false);
    }

    static LongStream iterate(long seed, LongUnaryOperator step) { return iterate(seed, value -> true, step); }

    static LongStream iterate(long seed, LongPredicate goesOn, LongUnaryOperator step) {
        Objects.requireNonNull(goesOn);
        Objects.requireNonNull(step);
        int traits = Spliterator.ORDERED | Spliterator.IMMUTABLE | Spliterator.NONNULL;
        return StreamSupport.longStream(new Spliterators.AbstractLongSpliterator(Long.MAX_VALUE, traits) {
            private long current = seed;
            private boolean begun;
            private boolean ended;

            public boolean tryAdvance(LongConsumer action) {
                if (ended) return false;
                if (begun) current = step.applyAsLong(current);
                begun = true;
                ended = !goesOn.test(current);
                if (!ended) action.accept(current);
                return !ended;
            }
        }, false);
    }

    interface Builder extends LongConsumer {
        void accept(long value);
        LongStream build();

        default Builder add(long value) {
            accept(value);
            return this;
        }
    }

    @FunctionalInterface
    interface LongMapMultiConsumer {
        void accept(long value, LongConsumer output);
    }
}
