package java.util;

/** Thrown by a {@link Stack} that has no element to give. */
public class EmptyStackException extends RuntimeException {
    public EmptyStackException() {}
}
