package java.util;

/** The next token of a Scanner is not of the type asked for. */
public class InputMismatchException extends NoSuchElementException {
    private static final long serialVersionUID = 1L;

    public InputMismatchException() {}

    public InputMismatchException(String message) {
        super(message);
    }
}
