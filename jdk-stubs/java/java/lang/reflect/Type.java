package java.lang.reflect;

/** A class, or a type that only a generic signature can name. */
public interface Type {
    default String getTypeName() {
        return toString();
    }
}
