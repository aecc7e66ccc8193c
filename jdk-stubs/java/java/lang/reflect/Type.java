package java.lang.reflect;

/** A type. This library does not read generic signatures, so each is a Class. */
public interface Type {
    default String getTypeName() {
        return toString();
    }
}
