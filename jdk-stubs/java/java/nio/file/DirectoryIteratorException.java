package java.nio.file;

import java.io.IOException;
import java.util.ConcurrentModificationException;

/** An IOException from inside a directory stream's iterator. */
public final class DirectoryIteratorException extends ConcurrentModificationException {
    public DirectoryIteratorException(IOException cause) {
        super(cause.toString());
        initCause(cause);
    }

    public IOException getCause() { return (IOException) super.getCause(); }
}
