package java.nio.file;

/** The folder has entries. */
public class DirectoryNotEmptyException extends FileSystemException {
    public DirectoryNotEmptyException(String file) { super(file); }
    /** For the VM, which makes all these exceptions alike. */
    DirectoryNotEmptyException(String file, String other, String reason) { super(file, other, reason); }
}
