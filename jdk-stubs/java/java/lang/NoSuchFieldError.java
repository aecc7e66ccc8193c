package java.lang;

/** Field resolution found nothing (JVMS 5.4.3.2). */
public class NoSuchFieldError extends IncompatibleClassChangeError {
    public NoSuchFieldError() {}

    public NoSuchFieldError(String message) {
        super(message);
    }
}
