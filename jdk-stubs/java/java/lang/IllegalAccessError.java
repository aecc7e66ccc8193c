package java.lang;

/** Code refers to something that it may not access (JVMS 5.4.4). */
public class IllegalAccessError extends IncompatibleClassChangeError {
    public IllegalAccessError() {}

    public IllegalAccessError(String message) {
        super(message);
    }
}
