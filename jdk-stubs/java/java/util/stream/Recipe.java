package java.util.stream;

import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;

/** A collector that is given its functions. */
final class Recipe<T, A, R> implements Collector<T, A, R> {
    private final Supplier<A> supplier;
    private final BiConsumer<A, T> accumulator;
    private final BinaryOperator<A> combiner;
    private final Function<A, R> finisher;
    private final Set<Characteristics> traits = EnumSet.noneOf(Characteristics.class);

    Recipe(Supplier<A> supplier, BiConsumer<A, T> accumulator, BinaryOperator<A> combiner, Function<A, R> finisher,
            Collection<Characteristics> traits) {
        this.supplier = Objects.requireNonNull(supplier);
        this.accumulator = Objects.requireNonNull(accumulator);
        this.combiner = Objects.requireNonNull(combiner);
        this.finisher = Objects.requireNonNull(finisher);
        this.traits.addAll(traits);
    }

    /** The characteristics of a collector, for one that builds on it and has a finisher of its own. */
    static Set<Characteristics> withFinisher(Collector<?, ?, ?> collector) {
        Set<Characteristics> traits = new HashSet<>(collector.characteristics());
        traits.remove(Characteristics.IDENTITY_FINISH);
        return traits;
    }

    public Supplier<A> supplier() { return supplier; }
    public BiConsumer<A, T> accumulator() { return accumulator; }
    public BinaryOperator<A> combiner() { return combiner; }
    public Function<A, R> finisher() { return finisher; }
    public Set<Characteristics> characteristics() { return Collections.unmodifiableSet(traits); }
}
