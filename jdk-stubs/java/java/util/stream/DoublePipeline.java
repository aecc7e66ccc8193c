package java.util.stream;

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
import java.util.function.DoubleToIntFunction;
import java.util.function.DoubleToLongFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;

/** What {@link ObjectPipeline} is for objects, for double values. */
final class DoublePipeline extends Pipeline<Double, DoubleStream> implements DoubleStream {
    DoublePipeline(Chain chain) { super(chain); }

    DoubleStream over(Chain chain) { return new DoublePipeline(chain); }

    public DoubleStream filter(DoublePredicate predicate) {
        Objects.requireNonNull(predicate);
        return then(new Stage<>(Stage.DROPS) {
            public void accept(double value) { if (predicate.test(value)) next.accept(value); }
        });
    }

    public DoubleStream peek(DoubleConsumer action) {
        Objects.requireNonNull(action);
        return then(new Stage<>(0) {
            public void accept(double value) {
                action.accept(value);
                next.accept(value);
            }
        });
    }

    public DoubleStream map(DoubleUnaryOperator mapper) {
        Objects.requireNonNull(mapper);
        return then(new Stage<>(Stage.CHANGES) {
            public void accept(double value) { next.accept(mapper.applyAsDouble(value)); }
        });
    }

    public <U> Stream<U> mapToObj(DoubleFunction<? extends U> mapper) {
        Objects.requireNonNull(mapper);
        return new ObjectPipeline<>(use().append(new Stage<>(Stage.CHANGES) {
            public void accept(double value) { next.accept(mapper.apply(value)); }
        }));
    }

    public IntStream mapToInt(DoubleToIntFunction mapper) {
        Objects.requireNonNull(mapper);
        return new IntPipeline(use().append(new Stage<>(Stage.CHANGES) {
            public void accept(double value) { next.accept(mapper.applyAsInt(value)); }
        }));
    }

    public LongStream mapToLong(DoubleToLongFunction mapper) {
        Objects.requireNonNull(mapper);
        return new LongPipeline(use().append(new Stage<>(Stage.CHANGES) {
            public void accept(double value) { next.accept(mapper.applyAsLong(value)); }
        }));
    }

    /** It needs no stage: a sink of objects boxes what reaches it. */
    public Stream<Double> boxed() { return new ObjectPipeline<>(use()); }
    public DoubleStream distinct() { return boxed().distinct().mapToDouble(Double::doubleValue); }
    public DoubleStream sorted() { return sortIn(new Buffer.OfDoubles()); }

    public DoubleStream flatMap(DoubleFunction<? extends DoubleStream> mapper) {
        Objects.requireNonNull(mapper);
        return then(new Stage.Flatten<>() {
            public void accept(double value) { pour(mapper.apply(value)); }
        });
    }

    public DoubleStream mapMulti(DoubleMapMultiConsumer mapper) {
        Objects.requireNonNull(mapper);
        return then(new Stage<>(Stage.EXPANDS) {
            public void accept(double value) { mapper.accept(value, next); }
        });
    }

    public DoubleStream takeWhile(DoublePredicate predicate) {
        Objects.requireNonNull(predicate);
        return then(new Stage.Prefix<>() {
            public void accept(double value) {
                taking = taking && predicate.test(value);
                if (taking) next.accept(value);
            }
        });
    }

    public DoubleStream dropWhile(DoublePredicate predicate) {
        Objects.requireNonNull(predicate);
        return then(new Stage<>(Stage.DROPS) {
            private boolean dropping = true;

            public void accept(double value) {
                dropping = dropping && predicate.test(value);
                if (!dropping) next.accept(value);
            }
        });
    }

    static Sink<?> sinkOf(DoubleConsumer action) {
        Objects.requireNonNull(action);
        return new Sink<>() {
            public void accept(double value) { action.accept(value); }
        };
    }

    public void forEach(DoubleConsumer action) { use().run(sinkOf(action)); }
    public void forEachOrdered(DoubleConsumer action) { forEach(action); }
    public double[] toArray() { return gather(new Buffer.OfDoubles()).toArray(); }

    /** Without an identity, the first value is the first result. */
    private static final class Fold extends Sink<Object> {
        private final DoubleBinaryOperator operator;
        boolean begun;
        double result;

        Fold(DoubleBinaryOperator operator) { this.operator = Objects.requireNonNull(operator); }

        public void accept(double value) {
            result = begun ? operator.applyAsDouble(result, value) : value;
            begun = true;
        }
    }

    public double reduce(double identity, DoubleBinaryOperator operator) {
        Fold fold = new Fold(operator);
        fold.accept(identity);
        return use().run(fold).result;
    }

    public OptionalDouble reduce(DoubleBinaryOperator operator) {
        Fold fold = use().run(new Fold(operator));
        return fold.begun ? OptionalDouble.of(fold.result) : OptionalDouble.empty();
    }

    public OptionalDouble min() { return reduce(Math::min); }
    public OptionalDouble max() { return reduce(Math::max); }
    public double sum() { return summaryStatistics().getSum(); }

    public OptionalDouble average() {
        DoubleSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    public DoubleSummaryStatistics summaryStatistics() {
        DoubleSummaryStatistics summary = new DoubleSummaryStatistics();
        forEach(summary);
        return summary;
    }

    public <R> R collect(Supplier<R> supplier, ObjDoubleConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        Objects.requireNonNull(accumulator);
        Objects.requireNonNull(combiner);
        Chain chain = use();
        R container = supplier.get();
        chain.run(new Sink<Object>() {
            public void accept(double value) { accumulator.accept(container, value); }
        });
        return container;
    }

    public boolean anyMatch(DoublePredicate predicate) { return anyGives(true, predicate); }
    public boolean allMatch(DoublePredicate predicate) { return !anyGives(false, predicate); }
    public boolean noneMatch(DoublePredicate predicate) { return !anyGives(true, predicate); }

    private boolean anyGives(boolean answer, DoublePredicate predicate) {
        Objects.requireNonNull(predicate);
        return use().run(new Sink.Search<Object>() {
            public void accept(double value) { found = found || predicate.test(value) == answer; }
        }).found;
    }

    public OptionalDouble findAny() { return findFirst(); }

    public OptionalDouble findFirst() {
        var search = use().run(new Sink.Search<Object>() {
            double first;

            public void accept(double value) {
                if (!found) first = value;
                found = true;
            }
        });
        return search.found ? OptionalDouble.of(search.first) : OptionalDouble.empty();
    }

    public PrimitiveIterator.OfDouble iterator() { return Spliterators.iterator(spliterator()); }

    public Spliterator.OfDouble spliterator() {
        Chain chain = use();
        return bareSource() instanceof Spliterator.OfDouble source ? source : new Outlet.OfDoubles(chain);
    }
}
