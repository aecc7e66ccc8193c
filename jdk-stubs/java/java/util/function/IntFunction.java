package java.util.function;

/** Maps an int to a result. */
@FunctionalInterface
public interface IntFunction<R> {
    R apply(int value);
}
