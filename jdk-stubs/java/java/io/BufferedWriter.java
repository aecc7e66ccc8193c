package java.io;

/** Gathers small writes into large ones. */
public class BufferedWriter extends Writer {
    private Writer out;
    private final char[] buffer;
    private int count;

    public BufferedWriter(Writer out) {
        this(out, InputStream.BUFFER_SIZE);
    }

    public BufferedWriter(Writer out, int size) {
        super(out);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.out = out;
        buffer = new char[size];
    }

    private void checkOpen() throws IOException {
        if (out == null) throw new IOException("Stream closed");
    }

    private void drain() throws IOException {
        if (count > 0) out.write(buffer, 0, count);
        count = 0;
    }

    @Override
    public void write(int c) throws IOException {
        synchronized (lock) {
            checkOpen();
            if (count == buffer.length) drain();
            buffer[count++] = (char) c;
        }
    }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
        synchronized (lock) {
            checkOpen();
            Ranges.check(offset, length, chars.length);
            if (length > buffer.length - count) drain();
            if (length >= buffer.length) {
                out.write(chars, offset, length);
            } else {
                System.arraycopy(chars, offset, buffer, count, length);
                count += length;
            }
        }
    }

    @Override
    public void write(String text, int offset, int length) throws IOException {
        synchronized (lock) {
            checkOpen();
            for (int taken; length > 0; offset += taken, length -= taken) {
                taken = Math.min(length, buffer.length - count);
                text.getChars(offset, offset + taken, buffer, count);
                count += taken;
                if (count == buffer.length) drain();
            }
        }
    }

    public void newLine() throws IOException {
        write(System.lineSeparator());
    }

    @Override
    public void flush() throws IOException {
        synchronized (lock) {
            checkOpen();
            drain();
            out.flush();
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (lock) {
            Writer open = out;
            if (open == null) return;
            try (open) {
                drain();
            } finally {
                out = null;
            }
        }
    }
}
