package java.lang.reflect;

/** The names of a method's parameters in a class file are malformed. */
public class MalformedParametersException extends RuntimeException {
    public MalformedParametersException() {}

    public MalformedParametersException(String message) {
        super(message);
    }
}
