package java.util;

/** A Formatter was used after it was closed. */
public class FormatterClosedException extends IllegalStateException {
    private static final long serialVersionUID = 1L;

    public FormatterClosedException() {}
}
