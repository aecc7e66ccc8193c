package java.util.stream;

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
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;

/** What {@link ObjectPipeline} is for objects, for int values. */
final class IntPipeline extends Pipeline<Integer, IntStream> implements IntStream {
    IntPipeline(Chain chain) { super(chain); }

    IntStream over(Chain chain) { return new IntPipeline(chain); }

    public IntStream filter(IntPredicate predicate) {
        Objects.requireNonNull(predicate);
        return then(new Stage<>(Stage.DROPS) {
            public void accept(int value) { if (predicate.test(value)) next.accept(value); }
        });
    }

    public IntStream peek(IntConsumer action) {
        Objects.requireNonNull(action);
        return then(new Stage<>(0) {
            public void accept(int value) {
                action.accept(value);
                next.accept(value);
            }
        });
    }

    public IntStream map(IntUnaryOperator mapper) {
        Objects.requireNonNull(mapper);
        return then(new Stage<>(Stage.CHANGES) {
            public void accept(int value) { next.accept(mapper.applyAsInt(value)); }
        });
    }

    public <U> Stream<U> mapToObj(IntFunction<? extends U> mapper) {
        Objects.requireNonNull(mapper);
        return new ObjectPipeline<>(use().append(new Stage<>(Stage.CHANGES) {
            public void accept(int value) { next.accept(mapper.apply(value)); }
        }));
    }

    public LongStream mapToLong(IntToLongFunction mapper) {
        Objects.requireNonNull(mapper);
        return new LongPipeline(use().append(new Stage<>(Stage.CHANGES) {
            public void accept(int value) { next.accept(mapper.applyAsLong(value)); }
        }));
    }

    public DoubleStream mapToDouble(IntToDoubleFunction mapper) {
        Objects.requireNonNull(mapper);
        return new DoublePipeline(use().append(new Stage<>(Stage.CHANGES) {
            public void accept(int value) { next.accept(mapper.applyAsDouble(value)); }
        }));
    }

    public LongStream asLongStream() {
        return new LongPipeline(use().append(new Stage<>(0) {
            public void accept(int value) { next.accept((long) value); }
        }));
    }

    public DoubleStream asDoubleStream() {
        return new DoublePipeline(use().append(new Stage<>(0) {
            public void accept(int value) { next.accept((double) value); }
        }));
    }

    /** It needs no stage: a sink of objects boxes what reaches it. */
    public Stream<Integer> boxed() { return new ObjectPipeline<>(use()); }
    public IntStream distinct() { return boxed().distinct().mapToInt(Integer::intValue); }
    public IntStream sorted() { return sortIn(new Buffer.OfInts()); }

    public IntStream flatMap(IntFunction<? extends IntStream> mapper) {
        Objects.requireNonNull(mapper);
        return then(new Stage.Flatten<>() {
            public void accept(int value) { pour(mapper.apply(value)); }
        });
    }

    public IntStream mapMulti(IntMapMultiConsumer mapper) {
        Objects.requireNonNull(mapper);
        return then(new Stage<>(Stage.EXPANDS) {
            public void accept(int value) { mapper.accept(value, next); }
        });
    }

    public IntStream takeWhile(IntPredicate predicate) {
        Objects.requireNonNull(predicate);
        return then(new Stage.Prefix<>() {
            public void accept(int value) {
                taking = taking && predicate.test(value);
                if (taking) next.accept(value);
            }
        });
    }

    public IntStream dropWhile(IntPredicate predicate) {
        Objects.requireNonNull(predicate);
        return then(new Stage<>(Stage.DROPS) {
            private boolean dropping = true;

            public void accept(int value) {
                dropping = dropping && predicate.test(value);
                if (!dropping) next.accept(value);
            }
        });
    }

    static Sink<?> sinkOf(IntConsumer action) {
        Objects.requireNonNull(action);
        return new Sink<>() {
            public void accept(int value) { action.accept(value); }
        };
    }

    public void forEach(IntConsumer action) { use().run(sinkOf(action)); }
    public void forEachOrdered(IntConsumer action) { forEach(action); }
    public int[] toArray() { return gather(new Buffer.OfInts()).toArray(); }

    /** Without an identity, the first value is the first result. */
    private static final class Fold extends Sink<Object> {
        private final IntBinaryOperator operator;
        boolean begun;
        int result;

        Fold(IntBinaryOperator operator) { this.operator = Objects.requireNonNull(operator); }

        public void accept(int value) {
            result = begun ? operator.applyAsInt(result, value) : value;
            begun = true;
        }
    }

    public int reduce(int identity, IntBinaryOperator operator) {
        Fold fold = new Fold(operator);
        fold.accept(identity);
        return use().run(fold).result;
    }

    public OptionalInt reduce(IntBinaryOperator operator) {
        Fold fold = use().run(new Fold(operator));
        return fold.begun ? OptionalInt.of(fold.result) : OptionalInt.empty();
    }

    public OptionalInt min() { return reduce(Math::min); }
    public OptionalInt max() { return reduce(Math::max); }

    public int sum() {
        return use().run(new Sink<Object>() {
            int sum;

            public void accept(int value) { sum += value; }
        }).sum;
    }

    public OptionalDouble average() {
        IntSummaryStatistics summary = summaryStatistics();
        return summary.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(summary.getAverage());
    }

    public IntSummaryStatistics summaryStatistics() {
        IntSummaryStatistics summary = new IntSummaryStatistics();
        forEach(summary);
        return summary;
    }

    public <R> R collect(Supplier<R> supplier, ObjIntConsumer<R> accumulator, BiConsumer<R, R> combiner) {
        Objects.requireNonNull(accumulator);
        Objects.requireNonNull(combiner);
        Chain chain = use();
        R container = supplier.get();
        chain.run(new Sink<Object>() {
            public void accept(int value) { accumulator.accept(container, value); }
        });
        return container;
    }

    public boolean anyMatch(IntPredicate predicate) { return anyGives(true, predicate); }
    public boolean allMatch(IntPredicate predicate) { return !anyGives(false, predicate); }
    public boolean noneMatch(IntPredicate predicate) { return !anyGives(true, predicate); }

    private boolean anyGives(boolean answer, IntPredicate predicate) {
        Objects.requireNonNull(predicate);
        return use().run(new Sink.Search<Object>() {
            public void accept(int value) { found = found || predicate.test(value) == answer; }
        }).found;
    }

    public OptionalInt findAny() { return findFirst(); }

    public OptionalInt findFirst() {
        var search = use().run(new Sink.Search<Object>() {
            int first;

            public void accept(int value) {
                if (!found) first = value;
                found = true;
            }
        });
        return search.found ? OptionalInt.of(search.first) : OptionalInt.empty();
    }

    public PrimitiveIterator.OfInt iterator() { return Spliterators.iterator(spliterator()); }

    public Spliterator.OfInt spliterator() {
        Chain chain = use();
        return bareSource() instanceof Spliterator.OfInt source ? source : new Outlet.OfInts(chain);
    }
}
