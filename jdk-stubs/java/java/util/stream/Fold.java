package java.util.stream;

import java.util.Objects;
import java.util.function.BiFunction;

/** Reduces objects to one result. Without an identity, the first element is the first result. */
final class Fold<T, U> extends Sink<T> {
    private final BiFunction<U, ? super T, U> operator;
    boolean begun;
    U result;

    Fold(BiFunction<U, ? super T, U> operator) { this.operator = Objects.requireNonNull(operator); }

    Fold(U identity, BiFunction<U, ? super T, U> operator) {
        this(operator);
        begun = true;
        result = identity;
    }

    @SuppressWarnings("unchecked")
    public void accept(T element) {
        result = begun ? operator.apply(result, element) : (U) element;
        begun = true;
    }
}
