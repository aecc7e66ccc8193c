package java.nio.file;

/** A URI names no file system that is here. */
public class FileSystemNotFoundException extends RuntimeException {
    public FileSystemNotFoundException() {}

    public FileSystemNotFoundException(String message) {
        super(message);
    }
}
