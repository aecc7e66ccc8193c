package java.io;

/** Input or output failed where no exception can be declared. */
public class IOError extends Error {
    public IOError(Throwable cause) {
        super(cause);
    }
}
