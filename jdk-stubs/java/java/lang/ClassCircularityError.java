package java.lang;

/** A class is its own supertype (JVMS 5.3.5). */
public class ClassCircularityError extends LinkageError {
    public ClassCircularityError() {}

    public ClassCircularityError(String message) {
        super(message);
    }
}
