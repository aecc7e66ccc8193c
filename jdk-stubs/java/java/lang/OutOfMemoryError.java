package java.lang;

/** There is no room for an object, a class or a thread, even after a collection. */
public class OutOfMemoryError extends VirtualMachineError {
    public OutOfMemoryError() {}

    public OutOfMemoryError(String message) {
        super(message);
    }
}
