package java.util.stream;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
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
import java.util.function.UnaryOperator;

/** A sequence of objects that is computed when a terminal operation asks for it. {@link Chain} tells how. */
public interface Stream<T> extends BaseStream<T, Stream<T>> {
    Stream<T> filter(Predicate<? super T> predicate);
    <R> Stream<R> map(Function<? super T, ? extends R> mapper);
    IntStream mapToInt(ToIntFunction<? super T> mapper);
    LongStream mapToLong(ToLongFunction<? super T> mapper);
    DoubleStream mapToDouble(ToDoubleFunction<? super T> mapper);
    <R> Stream<R> flatMap(Function<? super T, ? extends Stream<? extends R>> mapper);
    IntStream flatMapToInt(Function<? super T, ? extends IntStream> mapper);
    LongStream flatMapToLong(Function<? super T, ? extends LongStream> mapper);
    DoubleStream flatMapToDouble(Function<? super T, ? extends DoubleStream> mapper);
    Stream<T> distinct();
    Stream<T> sorted();
    Stream<T> sorted(Comparator<? super T> order);
    Stream<T> peek(Consumer<? super T> action);
    Stream<T> limit(long count);
    Stream<T> skip(long count);

    void forEach(Consumer<? super T> action);
    void forEachOrdered(Consumer<? super T> action);
    Object[] toArray();
    <A> A[] toArray(IntFunction<A[]> generator);
    T reduce(T identity, BinaryOperator<T> operator);
    Optional<T> reduce(BinaryOperator<T> operator);
    <U> U reduce(U identity, BiFunction<U, ? super T, U> accumulator, BinaryOperator<U> combiner);
    <R> R collect(Supplier<R> supplier, BiConsumer<R, ? super T> accumulator, BiConsumer<R, R> combiner);
    <R, A> R collect(Collector<? super T, A, R> collector);
    Optional<T> min(Comparator<? super T> order);
    Optional<T> max(Comparator<? super T> order);
    long count();
    boolean anyMatch(Predicate<? super T> predicate);
    boolean allMatch(Predicate<? super T> predicate);
    boolean noneMatch(Predicate<? super T> predicate);
    Optional<T> findFirst();
    Optional<T> findAny();

    @SuppressWarnings("unchecked")
    default List<T> toList() { return (List<T>) Collections.unmodifiableList(Arrays.asList(toArray())); }

    /** This stream as one of this library's, which override every default method that calls this. */
    private Stream<T> adopted() { return StreamSupport.stream(spliterator(), isParallel()).onClose(this::close); }

    default Stream<T> takeWhile(Predicate<? super T> predicate) { return adopted().takeWhile(predicate); }
    default Stream<T> dropWhile(Predicate<? super T> predicate) { return adopted().dropWhile(predicate); }

    default <R> Stream<R> mapMulti(BiConsumer<? super T, ? super Consumer<R>> mapper) {
        return adopted().mapMulti(mapper);
    }

    default IntStream mapMultiToInt(BiConsumer<? super T, ? super IntConsumer> mapper) {
        return adopted().mapMultiToInt(mapper);
    }

    default LongStream mapMultiToLong(BiConsumer<? super T, ? super LongConsumer> mapper) {
        return adopted().mapMultiToLong(mapper);
    }

    default DoubleStream mapMultiToDouble(BiConsumer<? super T, ? super DoubleConsumer> mapper) {
        return adopted().mapMultiToDouble(mapper);
    }

    static <T> Builder<T> builder() { return new Builders.OfObjects<>(); }
    static <T> Stream<T> empty() { return StreamSupport.stream(Spliterators.emptySpliterator(), false); }
    static <T> Stream<T> ofNullable(T element) { return element == null ? empty() : of(element); }

    @SuppressWarnings("unchecked")
    static <T> Stream<T> of(T element) { return Arrays.stream((T[]) new Object[] {element}); }

    @SafeVarargs
    @SuppressWarnings("varargs")
    static <T> Stream<T> of(T... elements) { return Arrays.stream(elements); }

    static <T> Stream<T> concat(Stream<? extends T> first, Stream<? extends T> second) {
        return new ObjectPipeline<>(Concatenation.of(first, second));
    }

    static <T> Stream<T> generate(Supplier<? extends T> supplier) {
        Objects.requireNonNull(supplier);
        return StreamSupport.stream(new Spliterators.AbstractSpliterator<T>(Long.MAX_VALUE, Spliterator.IMMUTABLE) {
            public boolean tryAdvance(Consumer<? super T> action) {
                action.accept(supplier.get());
                return true;
            }
        }, false);
    }

    static <T> Stream<T> iterate(T seed, UnaryOperator<T> step) { return iterate(seed, element -> true, step); }

    static <T> Stream<T> iterate(T seed, Predicate<? super T> goesOn, UnaryOperator<T> step) {
        Objects.requireNonNull(goesOn);
        Objects.requireNonNull(step);
        int traits = Spliterator.ORDERED | Spliterator.IMMUTABLE;
        return StreamSupport.stream(new Spliterators.AbstractSpliterator<T>(Long.MAX_VALUE, traits) {
            private T current = seed;
            private boolean begun;
            private boolean ended;

            public boolean tryAdvance(Consumer<? super T> action) {
                if (ended) return false;
                if (begun) current = step.apply(current);
                begun = true;
                ended = !goesOn.test(current);
                if (!ended) action.accept(current);
                return !ended;
            }
        }, false);
    }

    interface Builder<T> extends Consumer<T> {
        void accept(T element);
        Stream<T> build();

        default Builder<T> add(T element) {
            accept(element);
            return this;
        }
    }
}
