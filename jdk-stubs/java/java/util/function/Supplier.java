package java.util.function;

/** Gives a result. */
@FunctionalInterface
public interface Supplier<T> {
    T get();
}
