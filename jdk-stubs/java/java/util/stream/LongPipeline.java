package java.util.stream;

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
import java.util.function.LongToDoubleFunction;
import java.util.function.LongToIntFunction;
import java.util.function.LongUnaryOperator;
import java.util.function.ObjLongConsumer;
import java.util.function.Supplier;

/** What {@link ObjectPipeline} is for objects, for long values. */
final class LongPipeline extends Pipeline<Long, LongStream> implements LongStream {
    LongPipeline(Chain chain) { super(chain); }

    LongStream over(Chain chain) { return new LongPipeline(chain); }

    public LongStream filter(LongPredicate predicate) {
        Objects.requireNonNull(predicate);
        return then(new Stage<>(Stage.DROPS) {
            public void accept(long value) { if (predicate.test(value)) next.accept(value); }
        });
    }

    public LongStream peek(LongConsumer action) {
        Objects.requireNonNull(action);
        return then(new Stage<>(0) {
            public void accept(long value) {
                action.accept(value);
                next.accept(value);
            }
        });
    }

    public LongStream map(LongUnaryOperator mapper) {
        Objects.requireNonNull(mapper);
        return then(new Stage<>(Stage.CHANGES) {
            public void accept(long value) { next.accept(mapper.applyAsLong(value)); }
        });
    }

    public <U> Stream<U> mapToObj(LongFunction<? extends U> mapper) {
        Objects.requireNonNull(mapper);
        return new ObjectPipeline<>(use().append(new Stage<>(Stage.CHANGES) {
            public void accept(long value) { next.accept(mapper.apply(value)); }
        }));
    }

    public IntStream mapToInt(LongToIntFunction mapper) {
        Objects.requireNonNull(mapper);
        return new IntPipeline(use().append(new Stage<>(Stage.CHANGES) {
            public void accept(long value) { next.accept(mapper.applyAsInt(value)); }
        }));
    }

    public DoubleStream mapToDouble(LongToDoubleFunction mapper) {
        Objects.requireNonNull(mapper);
        return new DoublePipeline(use().append(new Stage<>(Stage.CHANGES) {
            public void accept(long value) { next.accept(mapper.applyAsDouble(value)); }
        }));
    }

    /** Two longs may round to one double. */
    public DoubleStream asDoubleStream() {
        return new DoublePipeline(use().append(new Stage<>(Spliterator.DISTINCT) {
            public void accept(long value) { next.accept((double) value); }
        }));
    }

    /** It needs no stage: a sink of objects boxes what reaches it. */
    public Stream<Long> boxed() { return new ObjectPipeline<>(use()); }
    public LongStream distinct() { return boxed().distinct().mapToLong(Long::longValue); }
    public LongStream sorted() { return sortIn(new Buffer.OfLongs()); }

    public LongStream flatMap(LongFunction<? extends LongStream> mapper) {
        Objects.requireNonNull(mapper);
        return then(new Stage.Flatten<>() {
            public void accept(long value) { pour(mapper.apply(value)); }
        });
    }

    public LongStream mapMulti(LongMapMultiConsumer mapper) {
        Objects.requireNonNull(mapper);
        return then(new Stage<>(Stage.EXPANDS) {
            public void accept(long value) { mapper.accept(value, next); }
        });
    }

    public LongStream takeWhile(LongPredicate predicate) {
        Objects.requireNonNull(predicate);
        return then(new Stage.Prefix<>() {
            public void accept(long value) {
                taking = taking && predicate.test(value);
                if (taking) next.accept(value);
            }
        });
    }

    public LongStream dropWhile(LongPredicate predicate) {
        Objects.requireNonNull(predicate);
        return then(new Stage<>(Stage.DROPS) {
            private boolean dropping = true;

            public void accept(long value) {
                dropping = dropping && predicate.test(value);
                if (!dropping) next.accept(value);
            }
        });
    }

    static Sink<?> sinkOf(LongConsumer action) {
        Objects.requireNonNull(action);
        return new Sink<>() {
            public void accept(long value) { action.accept(value); }
        };
    }

    public void forEach(LongConsumer action) { use().run(sinkOf(action)); }
    public void forEachOrdered(LongConsumer action) { forEach(action); }
    public long[] toArray() { return gather(new Buffer.OfLongs()).toArray(); }

    /** Without an identity, the first value is the first result. */
    private static final class Fold extends Sink<Object> {
        private final LongBinaryOperator operator;
        boolean begun;
        long result;

        Fold(LongBinaryOperator operator) { this.operator = Objects.requireNonNull(operator); }

        public void accept(long value) {
            result = begun ? operator.applyAsLong(result, value) : value;
            begun = true;
        }
    }

    public long reduce(long identity, LongBinaryOperator operator) {
        Fold fold = new Fold(operator);
        fold.accept(identity);
        return use().run(fold).result;
    }

    public OptionalLong reduce(LongBinaryOperator operator) {
        Fold fold = use().run(new Fold(operator));
        return fold.begun ? OptionalLong.of(fold.result) : OptionalLong.empty();
    }

    public OptionalLong min() { return reduce(Math::min); }
    public OptionalLong max() { return reduce(Math::max); }

    public long sum() {
        return use().run(new Sink<Object>() {
            long sum;

            public void accept(long value) { sum += value; }
        }).sum;
    }

    public OptionalDouble average() {
        LongSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    public LongSummaryStatistics summaryStatistics() {
        LongSummaryStatistics summary = new LongSummaryStatistics();
        forEach(summary);
        return summary;
    }

    public <R> R collect(Supplier<R> supplier, ObjLongConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        Objects.requireNonNull(accumulator);
        Objects.requireNonNull(combiner);
        Chain chain = use();
        R container = supplier.get();
        chain.run(new Sink<Object>() {
            public void accept(long value) { accumulator.accept(container, value); }
        });
        return container;
    }

    public boolean anyMatch(LongPredicate predicate) { return anyGives(true, predicate); }
    public boolean allMatch(LongPredicate predicate) { return !anyGives(false, predicate); }
    public boolean noneMatch(LongPredicate predicate) { return !anyGives(true, predicate); }

    private boolean anyGives(boolean answer, LongPredicate predicate) {
        Objects.requireNonNull(predicate);
        return use().run(new Sink.Search<Object>() {
            public void accept(long value) { found = found || predicate.test(value) == answer; }
        }).found;
    }

    public OptionalLong findAny() { return findFirst(); }

    public OptionalLong findFirst() {
        var search = use().run(new Sink.Search<Object>() {
            long first;

            public void accept(long value) {
                if (!found) first = value;
                found = true;
            }
        });
        return search.found ? OptionalLong.of(search.first) : OptionalLong.empty();
    }

    public PrimitiveIterator.OfLong iterator() { return Spliterators.iterator(spliterator()); }

    public Spliterator.OfLong spliterator() {
        Chain chain = use();
        return bareSource() instanceof Spliterator.OfLong source ? source : new Outlet.OfLongs(chain);
    }
}
