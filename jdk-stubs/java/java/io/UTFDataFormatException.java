package java.io;

/** Bytes that are not modified UTF-8, or text too long for writeUTF. */
public class UTFDataFormatException extends IOException {
    public UTFDataFormatException() {}

    public UTFDataFormatException(String message) {
        super(message);
    }
}
