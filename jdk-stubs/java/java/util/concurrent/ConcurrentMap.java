package java.util.concurrent;

import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A map whose compound operations, such as {@code putIfAbsent} and {@code merge}, are atomic. */
public interface ConcurrentMap<K, V> extends Map<K, V> {
    V putIfAbsent(K key, V value);
    boolean remove(Object key, Object value);
    boolean replace(K key, V expected, V value);
    V replace(K key, V value);

    default V computeIfAbsent(K key, Function<? super K, ? extends V> function) {
        Objects.requireNonNull(function);
        V present = get(key);
        if (present != null) return present;
        V value = function.apply(key);
        return value == null || (present = putIfAbsent(key, value)) == null ? value : present;
    }

    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        while (true) {
            V present = get(key);
            V value = function.apply(key, present);
            if (present == null ? value == null || putIfAbsent(key, value) == null
                    : value == null ? remove(key, present) : replace(key, present, value)) {
                return value;
            }
        }
    }

    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        return compute(key, (same, present) -> present == null ? null : function.apply(same, present));
    }

    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        Objects.requireNonNull(value);
        return compute(key, (same, present) -> present == null ? value : function.apply(present, value));
    }

    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> function) {
        Objects.requireNonNull(function);
        for (K key : keySet()) computeIfPresent(key, (same, present) -> Objects.requireNonNull(function.apply(same, present)));
    }
}
