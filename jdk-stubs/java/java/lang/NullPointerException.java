package java.lang;

/** Null was used where an object is needed. Without a message, the VM says what was null if anyone asks. */
public class NullPointerException extends RuntimeException {
    private transient boolean filled, explained;
    private transient String explanation;

    public NullPointerException() {}

    public NullPointerException(String message) {
        super(message);
    }

    /** The explanation comes from the first stack trace, so it is taken before a second replaces that. */
    public Throwable fillInStackTrace() {
        if (filled) explain();
        filled = true;
        return super.fillInStackTrace();
    }

    public String getMessage() {
        String message = super.getMessage();
        return message != null ? message : explain();
    }

    private synchronized String explain() {
        if (!explained) explanation = getExtendedNPEMessage();
        explained = true;
        return explanation;
    }

    private native String getExtendedNPEMessage();
}
