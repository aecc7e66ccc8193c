package java.io;

/** The input ended inside a value. */
public class EOFException extends IOException {
    private static final long serialVersionUID = 1L;

    public EOFException() {}

    public EOFException(String message) {
        super(message);
    }
}
