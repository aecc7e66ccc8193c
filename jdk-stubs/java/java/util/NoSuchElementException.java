package java.util;

/** An element was asked for where there is none. */
@SuppressWarnings("serial")
public class NoSuchElementException extends RuntimeException {
    public NoSuchElementException() {}
    public NoSuchElementException(String message) { super(message); }
    public NoSuchElementException(Throwable cause) { super(cause); }
    public NoSuchElementException(String message, Throwable cause) { super(message, cause); }
}
