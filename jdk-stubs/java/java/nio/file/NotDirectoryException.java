package java.nio.file;

/** The file is not a folder. */
public class NotDirectoryException extends FileSystemException {
    public NotDirectoryException(String file) { super(file); }
}
