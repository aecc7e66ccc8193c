package java.lang;

/** An integer was divided by zero, or exact arithmetic overflowed. */
public class ArithmeticException extends RuntimeException {
    public ArithmeticException() {}

    public ArithmeticException(String message) {
        super(message);
    }
}
