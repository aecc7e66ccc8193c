package java.nio.file;

/** A symbolic link leads back to a folder that is being walked. */
public class FileSystemLoopException extends FileSystemException {
    public FileSystemLoopException(String file) { super(file); }
}
