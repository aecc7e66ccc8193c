package java.util.stream;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.PrimitiveIterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import java.util.function.DoubleSupplier;
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

/** A {@link Stream} of unboxed double values. */
public interface DoubleStream extends BaseStream<Double, DoubleStream> {
    DoubleStream filter(DoublePredicate predicate);
    DoubleStream map(DoubleUnaryOperator mapper);
    <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapper);
    IntStream mapToInt(DoubleToIntFunction mapper);
    LongStream mapToLong(DoubleToLongFunction mapper);
    Stream<Double> boxed();
    DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapper);
    DoubleStream distinct();
    DoubleStream sorted();
    DoubleStream peek(DoubleConsumer action);
    DoubleStream limit(long count);
    DoubleStream skip(long count);
    DoubleStream sequential();
    DoubleStream parallel();

    void forEach(DoubleConsumer action);
    void forEachOrdered(DoubleConsumer action);
    double[] toArray();
    double reduce(double identity, DoubleBinaryOperator operator);
    OptionalDouble reduce(DoubleBinaryOperator operator);
    <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner);
    double sum();
    OptionalDouble min();
    OptionalDouble max();
    long count();
    OptionalDouble average();
    DoubleSummaryStatistics summaryStatistics();
    boolean anyMatch(DoublePredicate predicate);
    boolean allMatch(DoublePredicate predicate);
    boolean noneMatch(DoublePredicate predicate);
    OptionalDouble findFirst();
    OptionalDouble findAny();
    PrimitiveIterator.OfDouble iterator();
    Spliterator.OfDouble spliterator();

    /** This stream as one of this library's, which override every default method that calls this. */
    private DoubleStream adopted() {
        return StreamSupport.doubleStream(spliterator(), isParallel()).onClose(this::close);
    }

    default DoubleStream takeWhile(DoublePredicate predicate) { return adopted().takeWhile(predicate); }
    default DoubleStream dropWhile(DoublePredicate predicate) { return adopted().dropWhile(predicate); }
    default DoubleStream mapMulti(DoubleMapMultiConsumer mapper) { return adopted().mapMulti(mapper); }

    static Builder builder() { return new Builders.OfDoubles(); }
    static DoubleStream empty() { return StreamSupport.doubleStream(Spliterators.emptyDoubleSpliterator(), false); }
    static DoubleStream of(double value) { return Arrays.stream(new double[] {value}); }
    static DoubleStream of(double... values) { return Arrays.stream(values); }

    static DoubleStream concat(DoubleStream first, DoubleStream second) {
        return new DoublePipeline(Concatenation.of(first, second));
    }

    static DoubleStream generate(DoubleSupplier supplier) {
        Objects.requireNonNull(supplier);
        int traits = Spliterator.IMMUTABLE;
        return StreamSupport.doubleStream(new Spliterators.AbstractDoubleSpliterator(Long.MAX_VALUE, traits) {
            public boolean tryAdvance(DoubleConsumer action) {
                action.accept(supplier.getAsDouble());
                return true;
            }
        }, false);
    }

    static DoubleStream iterate(double seed, DoubleUnaryOperator step) { return iterate(seed, value -> true, step); }

    static DoubleStream iterate(double seed, DoublePredicate goesOn, DoubleUnaryOperator step) {
        Objects.requireNonNull(goesOn);
        Objects.requireNonNull(step);
        int traits = Spliterator.ORDERED | Spliterator.IMMUTABLE | Spliterator.NONNULL;
        return StreamSupport.doubleStream(new Spliterators.AbstractDoubleSpliterator(Long.MAX_VALUE, traits) {
            private double current = seed;
            private boolean begun;
            private boolean ended;

            public boolean tryAdvance(DoubleConsumer action) {
                if (ended) return false;
                if (begun) current = step.applyAsDouble(current);
                begun = true;
                ended = !goesOn.test(current);
                if (!ended) action.accept(current);
                return !ended;
            }
        }, false);
    }

    interface Builder extends DoubleConsumer {
        void accept(double value);
        DoubleStream build();

        default Builder add(double value) {
            accept(value);
            return this;
        }
    }

    @FunctionalInterface
    interface DoubleMapMultiConsumer {
        void accept(double value, DoubleConsumer output);
    }
}
