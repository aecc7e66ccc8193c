package java.io;

/** Written data could not be forced to the device. */
public class SyncFailedException extends IOException {
    public SyncFailedException() {}

    public SyncFailedException(String message) {
        super(message);
    }
}
