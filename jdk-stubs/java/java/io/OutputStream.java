package java.io;

/** A destination of bytes. A subclass need only give {@link #write(int)}. */
public abstract class OutputStream implements Closeable, Flushable {
    public OutputStream() {}

    public static OutputStream nullOutputStream() {
        return new OutputStream() {
            private volatile boolean closed;

            @Override
            public void write(int value) throws IOException {
                if (closed) throw new IOException("Stream closed");
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                Ranges.check(offset, length, bytes.length);
                write(0);
            }

            @Override
            public void close() {
                closed = true;
            }
        };
    }

    public abstract void write(int value) throws IOException;

    public void write(byte[] bytes) throws IOException {
        write(bytes, 0, bytes.length);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        Ranges.check(offset, length, bytes.length);
        for (int i = 0; i < length; i++) write(bytes[offset + i]);
    }

    @Override
    public void flush() throws IOException {}

    @Override
    public void close() throws IOException {}
}
