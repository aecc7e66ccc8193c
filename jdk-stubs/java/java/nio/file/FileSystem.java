package java.nio.file;

import java.io.Closeable;
import java.io.IOException;

/** Where paths come from. There is one here: the operating system's. */
public abstract class FileSystem implements Closeable {
    protected FileSystem() {}

    public abstract Path getPath(String first, String... more);
    public abstract PathMatcher getPathMatcher(String syntaxAndPattern);
    public abstract String getSeparator();
    public abstract Iterable<Path> getRootDirectories();
    public abstract boolean isOpen();
    public abstract boolean isReadOnly();
    public abstract void close() throws IOException;
}
