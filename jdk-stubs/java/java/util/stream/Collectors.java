package java.util.stream;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collector.Characteristics;

/** The common collectors. */
public final class Collectors {
    private Collectors() {}

    private static <T, C extends Collection<T>> Collector<T, C, C> into(Supplier<C> factory,
            Characteristics... traits) {
        return Collector.of(factory, Collection::add, combining(Collection::addAll), traits);
    }

    /** A combiner that adds the second container to the first. */
    private static <A> BinaryOperator<A> combining(BiConsumer<A, A> absorb) {
        return (first, second) -> {
            absorb.accept(first, second);
            return first;
        };
    }

    public static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C> factory) {
        return into(factory);
    }

    public static <T> Collector<T, ?, List<T>> toList() { return into(ArrayList::new); }
    public static <T> Collector<T, ?, Set<T>> toSet() { return into(HashSet::new, Characteristics.UNORDERED); }

    public static <T> Collector<T, ?, List<T>> toUnmodifiableList() {
        return collectingAndThen(Collectors.<T>toList(), List::copyOf);
    }

    public static <T> Collector<T, ?, Set<T>> toUnmodifiableSet() {
        return collectingAndThen(Collectors.<T>toSet(), Set::copyOf);
    }

    public static Collector<CharSequence, ?, String> joining() { return joining(""); }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter) {
        return joining(delimiter, "", "");
    }

    public static Collector<CharSequence, ?, String> joining(CharSequence delimiter, CharSequence prefix,
            CharSequence suffix) {
        Supplier<StringJoiner> supplier = () -> new StringJoiner(delimiter, prefix, suffix);
        return Collector.of(supplier, StringJoiner::add, StringJoiner::merge, StringJoiner::toString);
    }

    /** The downstream collector, with another way to add an element. */
    private static <T, A, R> Collector<T, A, R> feeding(Collector<?, A, R> downstream, BiConsumer<A, T> accumulator) {
        return new Recipe<>(downstream.supplier(), accumulator, downstream.combiner(), downstream.finisher(),
                downstream.characteristics());
    }

    public static <T, U, A, R> Collector<T, ?, R> mapping(Function<? super T, ? extends U> mapper,
            Collector<? super U, A, R> downstream) {
        BiConsumer<A, ? super U> accumulator = downstream.accumulator();
        return feeding(downstream, (container, element) -> accumulator.accept(container, mapper.apply(element)));
    }

    public static <T, U, A, R> Collector<T, ?, R> flatMapping(Function<? super T, ? extends Stream<? extends U>> mapper,
            Collector<? super U, A, R> downstream) {
        BiConsumer<A, ? super U> accumulator = downstream.accumulator();
        return feeding(downstream, (container, element) -> {
            try (Stream<? extends U> parts = mapper.apply(element)) {
                if (parts != null) parts.sequential().forEach(part -> accumulator.accept(container, part));
            }
        });
    }

    public static <T, A, R> Collector<T, ?, R> filtering(Predicate<? super T> predicate,
            Collector<? super T, A, R> downstream) {
        BiConsumer<A, ? super T> accumulator = downstream.accumulator();
        return feeding(downstream, (container, element) -> {
            if (predicate.test(element)) accumulator.accept(container, element);
        });
    }

    public static <T, A, R, F> Collector<T, A, F> collectingAndThen(Collector<T, A, R> downstream,
            Function<R, F> finisher) {
        return new Recipe<>(downstream.supplier(), downstream.accumulator(), downstream.combiner(),
                downstream.finisher().andThen(finisher), Recipe.withFinisher(downstream));
    }

    public static <T, R1, R2, R> Collector<T, ?, R> teeing(Collector<? super T, ?, R1> first,
            Collector<? super T, ?, R2> second, BiFunction<? super R1, ? super R2, R> merger) {
        return both(Objects.requireNonNull(first, "downstream1"), Objects.requireNonNull(second, "downstream2"),
                Objects.requireNonNull(merger, "merger"));
    }

    private record Pair<A, B>(A first, B second) {}

    private static <T, A, B, R1, R2, R> Collector<T, ?, R> both(Collector<? super T, A, R1> first,
            Collector<? super T, B, R2> second, BiFunction<? super R1, ? super R2, R> merger) {
        BiConsumer<A, ? super T> addToFirst = first.accumulator();
        BiConsumer<B, ? super T> addToSecond = second.accumulator();
        Set<Characteristics> traits = Recipe.withFinisher(first);
        traits.retainAll(second.characteristics());
        return new Recipe<T, Pair<A, B>, R>(
                () -> new Pair<>(first.supplier().get(), second.supplier().get()),
                (pair, element) -> {
                    addToFirst.accept(pair.first, element);
                    addToSecond.accept(pair.second, element);
                },
                (a, b) -> new Pair<>(first.combiner().apply(a.first, b.first),
                        second.combiner().apply(a.second, b.second)),
                pair -> merger.apply(first.finisher().apply(pair.first), second.finisher().apply(pair.second)),
                traits);
    }

    public static <T> Collector<T, ?, Long> counting() {
        BinaryOperator<long[]> join = combining((count, other) -> count[0] += other[0]);
        return Collector.of(() -> new long[1], (count, element) -> count[0]++, join, count -> count[0]);
    }

    public static <T> Collector<T, ?, IntSummaryStatistics> summarizingInt(ToIntFunction<? super T> mapper) {
        BiConsumer<IntSummaryStatistics, T> add = (summary, next) -> summary.accept(mapper.applyAsInt(next));
        return Collector.of(IntSummaryStatistics::new, add, combining(IntSummaryStatistics::combine));
    }

    public static <T> Collector<T, ?, Integer> summingInt(ToIntFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingInt(mapper), summary -> (int) summary.getSum());
    }

    public static <T> Collector<T, ?, Double> averagingInt(ToIntFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingInt(mapper), IntSummaryStatistics::getAverage);
    }

    public static <T> Collector<T, ?, LongSummaryStatistics> summarizingLong(ToLongFunction<? super T> mapper) {
        BiConsumer<LongSummaryStatistics, T> add = (summary, next) -> summary.accept(mapper.applyAsLong(next));
        return Collector.of(LongSummaryStatistics::new, add, combining(LongSummaryStatistics::combine));
    }

    public static <T> Collector<T, ?, Long> summingLong(ToLongFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingLong(mapper), LongSummaryStatistics::getSum);
    }

    public static <T> Collector<T, ?, Double> averagingLong(ToLongFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingLong(mapper), LongSummaryStatistics::getAverage);
    }

    public static <T> Collector<T, ?, DoubleSummaryStatistics> summarizingDouble(ToDoubleFunction<? super T> mapper) {
        BiConsumer<DoubleSummaryStatistics, T> add = (summary, next) -> summary.accept(mapper.applyAsDouble(next));
        return Collector.of(DoubleSummaryStatistics::new, add, combining(DoubleSummaryStatistics::combine));
    }

    public static <T> Collector<T, ?, Double> summingDouble(ToDoubleFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingDouble(mapper), DoubleSummaryStatistics::getSum);
    }

    public static <T> Collector<T, ?, Double> averagingDouble(ToDoubleFunction<? super T> mapper) {
        return collectingAndThen(Collectors.<T>summarizingDouble(mapper), DoubleSummaryStatistics::getAverage);
    }

    public static <T> Collector<T, ?, Optional<T>> minBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.minBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> maxBy(Comparator<? super T> order) {
        return reducing(BinaryOperator.maxBy(order));
    }

    public static <T> Collector<T, ?, Optional<T>> reducing(BinaryOperator<T> operator) {
        return Collector.<T, Fold<T, T>, Optional<T>>of(() -> new Fold<>(operator), Fold::accept,
                combining((fold, other) -> { if (other.begun) fold.accept(other.result); }),
                fold -> Optional.ofNullable(fold.result));
    }

    public static <T> Collector<T, ?, T> reducing(T identity, BinaryOperator<T> operator) {
        return Collector.<T, Fold<T, T>, T>of(() -> new Fold<>(identity, operator), Fold::accept,
                combining((fold, other) -> fold.accept(other.result)), fold -> fold.result);
    }

    public static <T, U> Collector<T, ?, U> reducing(U identity, Function<? super T, ? extends U> mapper,
            BinaryOperator<U> operator) {
        return mapping(mapper, reducing(identity, operator));
    }

    public static <T, K> Collector<T, ?, Map<K, List<T>>> groupingBy(Function<? super T, ? extends K> classifier) {
        return groupingBy(classifier, toList());
    }

    public static <T, K, A, D> Collector<T, ?, Map<K, D>> groupingBy(Function<? super T, ? extends K> classifier,
            Collector<? super T, A, D> downstream) {
        return groupingBy(classifier, HashMap::new, downstream);
    }

    public static <T, K, D, A, M extends Map<K, D>> Collector<T, ?, M> groupingBy(
            Function<? super T, ? extends K> classifier, Supplier<M> factory, Collector<? super T, A, D> downstream) {
        return MapCollectors.grouping(classifier, factory, downstream, false);
    }

    public static <T, K> Collector<T, ?, ConcurrentMap<K, List<T>>> groupingByConcurrent(
            Function<? super T, ? extends K> classifier) {
        return groupingByConcurrent(classifier, toList());
    }

    public static <T, K, A, D> Collector<T, ?, ConcurrentMap<K, D>> groupingByConcurrent(
            Function<? super T, ? extends K> classifier, Collector<? super T, A, D> downstream) {
        return groupingByConcurrent(classifier, ConcurrentHashMap::new, downstream);
    }

    public static <T, K, A, D, M extends ConcurrentMap<K, D>> Collector<T, ?, M> groupingByConcurrent(
            Function<? super T, ? extends K> classifier, Supplier<M> factory, Collector<? super T, A, D> downstream) {
        return MapCollectors.grouping(classifier, factory, downstream, true);
    }

    public static <T> Collector<T, ?, Map<Boolean, List<T>>> partitioningBy(Predicate<? super T> predicate) {
        return partitioningBy(predicate, toList());
    }

    public static <T, D, A> Collector<T, ?, Map<Boolean, D>> partitioningBy(Predicate<? super T> predicate,
            Collector<? super T, A, D> downstream) {
        return MapCollectors.partitioning(predicate, downstream);
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value) {
        return MapCollectors.unique(key, value, HashMap::new);
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value, BinaryOperator<V> merge) {
        return toMap(key, value, merge, HashMap::new);
    }

    public static <T, K, V, M extends Map<K, V>> Collector<T, ?, M> toMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value, BinaryOperator<V> merge, Supplier<M> factory) {
        return MapCollectors.merging(key, value, merge, factory);
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toUnmodifiableMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value) {
        Objects.requireNonNull(key, "keyMapper");
        Objects.requireNonNull(value, "valueMapper");
        return collectingAndThen(Collectors.<T, K, V>toMap(key, value), Map::copyOf);
    }

    public static <T, K, V> Collector<T, ?, Map<K, V>> toUnmodifiableMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value, BinaryOperator<V> merge) {
        Objects.requireNonNull(key, "keyMapper");
        Objects.requireNonNull(value, "valueMapper");
        Objects.requireNonNull(merge, "mergeFunction");
        return collectingAndThen(Collectors.<T, K, V>toMap(key, value, merge), Map::copyOf);
    }

    public static <T, K, V> Collector<T, ?, ConcurrentMap<K, V>> toConcurrentMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value) {
        return MapCollectors.unique(key, value, ConcurrentHashMap::new,
                Characteristics.CONCURRENT, Characteristics.UNORDERED);
    }

    public static <T, K, V> Collector<T, ?, ConcurrentMap<K, V>> toConcurrentMap(Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value, BinaryOperator<V> merge) {
        return toConcurrentMap(key, value, merge, ConcurrentHashMap::new);
    }

    public static <T, K, V, M extends ConcurrentMap<K, V>> Collector<T, ?, M> toConcurrentMap(
            Function<? super T, ? extends K> key, Function<? super T, ? extends V> value, BinaryOperator<V> merge,
            Supplier<M> factory) {
        return MapCollectors.merging(key, value, merge, factory, Characteristics.CONCURRENT, Characteristics.UNORDERED);
    }
}
