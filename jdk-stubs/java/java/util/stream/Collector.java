package java.util.stream;

import java.util.Arrays;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

/** How to gather elements: make a container, add each element to it, and turn it into the result. */
public interface Collector<T, A, R> {
    enum Characteristics { CONCURRENT, UNORDERED, IDENTITY_FINISH }

    Supplier<A> supplier();
    BiConsumer<A, T> accumulator();
    BinaryOperator<A> combiner();
    Function<A, R> finisher();
    Set<Characteristics> characteristics();

    static <T, R> Collector<T, R, R> of(Supplier<R> supplier, BiConsumer<R, T> accumulator, BinaryOperator<R> combiner,
            Characteristics... traits) {
        Characteristics[] all = Arrays.copyOf(traits, traits.length + 1);
        all[traits.length] = Characteristics.IDENTITY_FINISH;
        return of(supplier, accumulator, combiner, Function.identity(), all);
    }

    static <T, A, R> Collector<T, A, R> of(Supplier<A> supplier, BiConsumer<A, T> accumulator,
            BinaryOperator<A> combiner, Function<A, R> finisher, Characteristics... traits) {
        return new Recipe<>(supplier, accumulator, combiner, finisher, Arrays.asList(traits));
    }
}
