package java.nio.file;

/** A path is not of the file system that it was given to. */
public class ProviderMismatchException extends RuntimeException {
    public ProviderMismatchException() {}
    public ProviderMismatchException(String message) { super(message); }
}
