package java.util.stream;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collector.Characteristics;

/** The collectors that make maps. */
@SuppressWarnings("unchecked")
final class MapCollectors {
    private MapCollectors() {}

    static <T, K, V, M extends Map<K, V>> Collector<T, ?, M> unique(Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value, Supplier<M> factory, Characteristics... traits) {
        BiConsumer<M, T> add = (map, element) -> putNew(map, key.apply(element), value.apply(element));
        BinaryOperator<M> join = (map, other) -> {
            for (Map.Entry<K, V> entry : other.entrySet()) putNew(map, entry.getKey(), entry.getValue());
            return map;
        };
        return Collector.of(factory, add, join, traits);
    }

    private static <K, V> void putNew(Map<K, V> map, K key, V value) {
        V present = map.putIfAbsent(key, Objects.requireNonNull(value));
        if (present == null) return;
        throw new IllegalStateException(
                "Duplicate key " + key + " (attempted merging values " + present + " and " + value + ")");
    }

    static <T, K, V, M extends Map<K, V>> Collector<T, ?, M> merging(Function<? super T, ? extends K> key,
            Function<? super T, ? extends V> value, BinaryOperator<V> merge, Supplier<M> factory,
            Characteristics... traits) {
        BiConsumer<M, T> add = (map, element) -> map.merge(key.apply(element), value.apply(element), merge);
        return Collector.of(factory, add, (map, other) -> mergeAll(map, other, merge), traits);
    }

    private static <K, V, M extends Map<K, V>> M mergeAll(M map, M other, BinaryOperator<V> merge) {
        for (Map.Entry<K, V> entry : other.entrySet()) map.merge(entry.getKey(), entry.getValue(), merge);
        return map;
    }

    /** The map holds each group's container, until the finisher puts the group's result in its place. */
    static <T, K, A, D, M extends Map<K, D>> Collector<T, ?, M> grouping(Function<? super T, ? extends K> classifier,
            Supplier<M> factory, Collector<? super T, A, D> downstream, boolean concurrent) {
        Supplier<A> supplier = downstream.supplier();
        Function<K, A> newGroup = key -> supplier.get();
        BiConsumer<A, ? super T> accumulator = concurrent ? threadSafe(downstream) : downstream.accumulator();
        BiConsumer<Map<K, A>, T> add = (groups, element) -> {
            K key = Objects.requireNonNull(classifier.apply(element), "element cannot be mapped to a null key");
            accumulator.accept(groups.computeIfAbsent(key, newGroup), element);
        };
        Function<Map<K, A>, M> finish = groups -> {
            groups.replaceAll((key, container) -> (A) downstream.finisher().apply(container));
            return (M) groups;
        };
        List<Characteristics> traits = new ArrayList<>();
        if (concurrent) Collections.addAll(traits, Characteristics.CONCURRENT, Characteristics.UNORDERED);
        if (downstream.characteristics().contains(Characteristics.IDENTITY_FINISH)) {
            traits.add(Characteristics.IDENTITY_FINISH);
        }
        BinaryOperator<Map<K, A>> join = (groups, other) -> mergeAll(groups, other, downstream.combiner());
        return new Recipe<>((Supplier<Map<K, A>>) (Supplier<?>) factory, add, join, finish, traits);
    }

    private static <T, A> BiConsumer<A, T> threadSafe(Collector<T, A, ?> collector) {
        BiConsumer<A, T> accumulator = collector.accumulator();
        if (collector.characteristics().contains(Characteristics.CONCURRENT)) return accumulator;
        return (container, element) -> {
            synchronized (container) { accumulator.accept(container, element); }
        };
    }

    static <T, A, D> Collector<T, ?, Map<Boolean, D>> partitioning(Predicate<? super T> predicate,
            Collector<? super T, A, D> downstream) {
        Supplier<A> supplier = downstream.supplier();
        BiConsumer<A, ? super T> accumulator = downstream.accumulator();
        BinaryOperator<A> combiner = downstream.combiner();
        Function<A, D> finisher = downstream.finisher();
        return Collector.<T, Sides<A>, Map<Boolean, D>>of(
                () -> new Sides<>(supplier.get(), supplier.get()),
                (sides, element) -> accumulator.accept(predicate.test(element) ? sides.yes : sides.no, element),
                (a, b) -> new Sides<>(combiner.apply(a.yes, b.yes), combiner.apply(a.no, b.no)),
                sides -> new Sides<>(finisher.apply(sides.yes), finisher.apply(sides.no)));
    }

    /** A map of false and true, in that order. */
    private static final class Sides<V> extends AbstractMap<Boolean, V> {
        final V yes;
        final V no;

        Sides(V yes, V no) {
            this.yes = yes;
            this.no = no;
        }

        public V get(Object key) { return key instanceof Boolean side ? side ? yes : no : null; }

        public Set<Entry<Boolean, V>> entrySet() {
            return new AbstractSet<>() {
                public int size() { return 2; }

                public Iterator<Entry<Boolean, V>> iterator() {
                    Entry<Boolean, V> first = new SimpleImmutableEntry<>(false, no);
                    Entry<Boolean, V> second = new SimpleImmutableEntry<>(true, yes);
                    return List.of(first, second).iterator();
                }
            };
        }
    }
}
