package java.lang;

/** Method resolution found nothing (JVMS 5.4.3.3). */
public class NoSuchMethodError extends IncompatibleClassChangeError {
    public NoSuchMethodError() {}

    public NoSuchMethodError(String message) {
        super(message);
    }
}
