package java.util.stream;

import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/** The operations of a {@link Stream}, each as a stage or as an end. */
@SuppressWarnings("unchecked")
final class ObjectPipeline<T> extends Pipeline<T, Stream<T>> implements Stream<T> {
    ObjectPipeline(Chain chain) { super(chain); }

    Stream<T> over(Chain chain) { return new ObjectPipeline<>(chain); }

    public Stream<T> filter(Predicate<? super T> predicate) {
        Objects.requireNonNull(predicate);
        return then(new Stage<T>(Stage.DROPS) {
            public void accept(T element) { if (predicate.test(element)) next.accept(element); }
        });
    }

    public Stream<T> peek(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        return then(new Stage<T>(0) {
            public void accept(T element) {
                action.accept(element);
                next.accept(element);
            }
        });
    }

    public <R> Stream<R> map(Function<? super T, ? extends R> mapper) {
        Objects.requireNonNull(mapper);
        return new ObjectPipeline<>(use().append(new Stage<T>(Stage.CHANGES) {
            public void accept(T element) { next.accept(mapper.apply(element)); }
        }));
    }

    public IntStream mapToInt(ToIntFunction<? super T> mapper) {
        Objects.requireNonNull(mapper);
        return new IntPipeline(use().append(new Stage<T>(Stage.CHANGES) {
            public void accept(T element) { next.accept(mapper.applyAsInt(element)); }
        }));
    }

    public LongStream mapToLong(ToLongFunction<? super T> mapper) {
        Objects.requireNonNull(mapper);
        return new LongPipeline(use().append(new Stage<T>(Stage.CHANGES) {
            public void accept(T element) { next.accept(mapper.applyAsLong(element)); }
        }));
    }

    public DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper) {
        Objects.requireNonNull(mapper);
        return new DoublePipeline(use().append(new Stage<T>(Stage.CHANGES) {
            public void accept(T element) { next.accept(mapper.applyAsDouble(element)); }
        }));
    }

    public <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper) {
        return new ObjectPipeline<>(flatten(mapper));
    }

    public IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper) {
        return new IntPipeline(flatten(mapper));
    }

    public LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper) {
        return new LongPipeline(flatten(mapper));
    }

    public DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper) {
        return new DoublePipeline(flatten(mapper));
    }

    private Chain flatten(Function<? super T, ? extends BaseStream<?, ?>> mapper) {
        Objects.requireNonNull(mapper);
        return use().append(new Stage.Flatten<T>() {
            public void accept(T element) { pour(mapper.apply(element)); }
        });
    }

    public <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> mapper) {
        return new ObjectPipeline<>(expand(mapper));
    }

    public IntStream mapMultiToInt(BiConsumer<? super T, ? super IntConsumer> mapper) {
        return new IntPipeline(expand(mapper));
    }

    public LongStream mapMultiToLong(BiConsumer<? super T, ? super LongConsumer> mapper) {
        return new LongPipeline(expand(mapper));
    }

    public DoubleStream mapMultiToDouble(BiConsumer<? super T, ? super DoubleConsumer> mapper) {
        return new DoublePipeline(expand(mapper));
    }

    /** The mapper may want any of the four kinds of consumer, and a sink is all of them. */
    private Chain expand(BiConsumer<? super T, ?> anyMapper) {
        BiConsumer<T, Sink<?>> mapper = (BiConsumer<T, Sink<?>>) Objects.requireNonNull(anyMapper);
        return use().append(new Stage<T>(Stage.EXPANDS) {
            public void accept(T element) { mapper.accept(element, next); }
        });
    }

    public Stream<T> takeWhile(Predicate<? super T> predicate) {
        Objects.requireNonNull(predicate);
        return then(new Stage.Prefix<T>() {
            public void accept(T element) {
                taking = taking && predicate.test(element);
                if (taking) next.accept(element);
            }
        });
    }

    public Stream<T> dropWhile(Predicate<? super T> predicate) {
        Objects.requireNonNull(predicate);
        return then(new Stage<T>(Stage.DROPS) {
            private boolean dropping = true;

            public void accept(T element) {
                dropping = dropping && predicate.test(element);
                if (!dropping) next.accept(element);
            }
        });
    }

    public Stream<T> distinct() {
        Chain chain = use();
        if (!chain.has(Spliterator.DISTINCT)) {
            chain.append(chain.has(Spliterator.SORTED) ? withoutRepeats() : withoutSeen());
        }
        chain.traits = chain.traits & ~Stage.DROPS | Spliterator.DISTINCT;
        return over(chain);
    }

    private Stage<T> withoutSeen() {
        Set<T> seen = new HashSet<>();
        return new Stage<>(Stage.DROPS) {
            public void accept(T element) { if (seen.add(element)) next.accept(element); }
        };
    }

    /** In a sorted stream, equal elements are neighbours. */
    private Stage<T> withoutRepeats() {
        return new Stage<>(Stage.DROPS) {
            private boolean begun;
            private T previous;

            public void accept(T element) {
                if (begun && Objects.equals(element, previous)) return;
                begun = true;
                previous = element;
                next.accept(element);
            }
        };
    }

    public Stream<T> sorted() { return sortIn(new Buffer.OfObjects()); }

    public Stream<T> sorted(Comparator<? super T> order) {
        Buffer.OfObjects buffer = new Buffer.OfObjects();
        buffer.order = (Comparator<Object>) Objects.requireNonNull(order);
        Chain chain = use().append(new Stage.Sort(buffer));
        chain.traits |= Spliterator.ORDERED;
        return over(chain);
    }

    static <T> Sink<T> sinkOf(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        return new Sink<>() {
            public void accept(T element) { action.accept(element); }
        };
    }

    public void forEach(Consumer<? super T> action) { use().run(sinkOf(action)); }
    public void forEachOrdered(Consumer<? super T> action) { forEach(action); }
    public Object[] toArray() { return gather(new Buffer.OfObjects()).toArray(); }

    public <A> A[] toArray(IntFunction<A[]> generator) {
        Buffer.OfObjects buffer = gather(new Buffer.OfObjects());
        A[] array = generator.apply(buffer.size);
        if (array.length != buffer.size) {
            throw new IllegalStateException(
                    "Begin size " + buffer.size + " is not equal to fixed size " + array.length);
        }
        for (int i = 0; i < array.length; i++) array[i] = (A) buffer.values[i];
        return array;
    }

    public T reduce(T identity, BinaryOperator<T> operator) { return reduce(identity, operator, operator); }

    public <U> U reduce(U identity, BiFunction<U, ? super T, U> accumulator, BinaryOperator<U> combiner) {
        Objects.requireNonNull(combiner);
        return use().run(new Fold<T, U>(identity, accumulator)).result;
    }

    public Optional<T> reduce(BinaryOperator<T> operator) {
        Fold<T, T> fold = use().run(new Fold<T, T>(operator));
        return fold.begun ? Optional.of(fold.result) : Optional.empty();
    }

    public Optional<T> min(Comparator<? super T> order) { return reduce(BinaryOperator.minBy(order)); }
    public Optional<T> max(Comparator<? super T> order) { return reduce(BinaryOperator.maxBy(order)); }

    public <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner) {
        Objects.requireNonNull(combiner);
        return accumulate(supplier, accumulator);
    }

    public <R, A> R collect(Collector<? super T, A, R> collector) {
        A container = accumulate(collector.supplier(), collector.accumulator());
        if (collector.characteristics().contains(Collector.Characteristics.IDENTITY_FINISH)) return (R) container;
        return collector.finisher().apply(container);
    }

    private <A> A accumulate(Supplier<A> supplier, BiConsumer<A, ? super T> accumulator) {
        Objects.requireNonNull(accumulator);
        Chain chain = use();
        A container = supplier.get();
        chain.run(new Sink<T>() {
            public void accept(T element) { accumulator.accept(container, element); }
        });
        return container;
    }

    public boolean anyMatch(Predicate<? super T> predicate) { return anyGives(true, predicate); }
    public boolean allMatch(Predicate<? super T> predicate) { return !anyGives(false, predicate); }
    public boolean noneMatch(Predicate<? super T> predicate) { return !anyGives(true, predicate); }

    private boolean anyGives(boolean answer, Predicate<? super T> predicate) {
        Objects.requireNonNull(predicate);
        return use().run(new Sink.Search<T>() {
            public void accept(T element) { found = found || predicate.test(element) == answer; }
        }).found;
    }

    public Optional<T> findAny() { return findFirst(); }

    public Optional<T> findFirst() {
        var search = use().run(new Sink.Search<T>() {
            T first;

            public void accept(T element) {
                if (!found) first = element;
                found = true;
            }
        });
        return search.found ? Optional.of(search.first) : Optional.empty();
    }

    public Iterator<T> iterator() { return Spliterators.iterator(spliterator()); }

    public Spliterator<T> spliterator() {
        Chain chain = use();
        return bareSource() != null ? (Spliterator<T>) bareSource() : new Outlet.OfObjects<>(chain);
    }
}
