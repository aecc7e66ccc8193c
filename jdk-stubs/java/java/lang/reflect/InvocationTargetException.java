package java.lang.reflect;

/** Wraps what a reflectively called method or constructor threw. */
public class InvocationTargetException extends ReflectiveOperationException {
    protected InvocationTargetException() {
        super(null, null);
    }

    public InvocationTargetException(Throwable thrown) {
        super(null, thrown);
    }

    public InvocationTargetException(Throwable thrown, String message) {
        super(message, thrown);
    }

    public Throwable getTargetException() {
        return getCause();
    }
}
