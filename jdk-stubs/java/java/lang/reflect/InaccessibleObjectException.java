package java.lang.reflect;

/** The library's own private members cannot be made accessible. */
public class InaccessibleObjectException extends RuntimeException {
    public InaccessibleObjectException() {}

    public InaccessibleObjectException(String message) {
        super(message);
    }
}
