package java.lang.reflect;

/** A proxy's handler threw a checked exception that the interface's method does not declare. */
public class UndeclaredThrowableException extends RuntimeException {
    public UndeclaredThrowableException(Throwable undeclared) { super(null, undeclared); }
    public UndeclaredThrowableException(Throwable undeclared, String message) { super(message, undeclared); }

    public Throwable getUndeclaredThrowable() { return getCause(); }
}
