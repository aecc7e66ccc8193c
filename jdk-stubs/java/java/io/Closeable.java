package java.io;

/** A source or destination of data that can be closed, more than once without harm. */
public interface Closeable extends AutoCloseable {
    @Override
    void close() throws IOException;
}
