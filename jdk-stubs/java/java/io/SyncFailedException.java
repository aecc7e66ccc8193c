package java.io;

/** Written data could not be forced to the device. */
public class SyncFailedException extends IOException {
    private static final long serialVersionUID = 1L;

    public SyncFailedException() {}

    public SyncFailedException(String message) {
        super(message);
    }
}
