package java.lang.reflect;

/** A parameterized type does not fit its generic class. */
public class MalformedParameterizedTypeException extends RuntimeException {
    public MalformedParameterizedTypeException() {}

    public MalformedParameterizedTypeException(String message) {
        super(message);
    }
}
