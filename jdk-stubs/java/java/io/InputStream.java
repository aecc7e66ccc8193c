package java.io;

/** A source of bytes. A subclass need only give {@link #read()}. */
public abstract class InputStream implements Closeable {
    static final int BUFFER_SIZE = 8192;

    public InputStream() {}

    public static InputStream nullInputStream() {
        return new BufferedInputStream(new ByteArrayInputStream(new byte[0]), 1) {
            @Override
            public boolean markSupported() {
                return false;
            }

            @Override
            public void reset() throws IOException {
                throw new IOException("mark/reset not supported");
            }
        };
    }

    public abstract int read() throws IOException;

    public int read(byte[] into) throws IOException {
        return read(into, 0, into.length);
    }

    public int read(byte[] into, int offset, int length) throws IOException {
        Ranges.check(offset, length, into.length);
        int count = 0;
        try {
            for (int next; count < length && (next = read()) != -1; ) into[offset + count++] = (byte) next;
        } catch (IOException failure) {
            // The contract has a failure after the first byte count as the end.
            if (count == 0) throw failure;
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    public byte[] readAllBytes() throws IOException {
        return readNBytes(Integer.MAX_VALUE);
    }

    public byte[] readNBytes(int length) throws IOException {
        if (length < 0) throw new IllegalArgumentException("len < 0");
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        byte[] chunk = new byte[Math.min(length, BUFFER_SIZE)];
        for (int count; length > 0 && (count = read(chunk, 0, Math.min(length, chunk.length))) >= 0; length -= count) {
            all.write(chunk, 0, count);
        }
        return all.toByteArray();
    }

    public int readNBytes(byte[] into, int offset, int length) throws IOException {
        Ranges.check(offset, length, into.length);
        int done = 0;
        for (int count; done < length && (count = read(into, offset + done, length - done)) >= 0; ) done += count;
        return done;
    }

    public long skip(long distance) throws IOException {
        if (distance <= 0) return 0;
        byte[] chunk = new byte[(int) Math.min(distance, BUFFER_SIZE)];
        long done = 0;
        for (int count; done < distance
                && (count = read(chunk, 0, (int) Math.min(distance - done, chunk.length))) >= 0; ) {
            done += count;
        }
        return done;
    }

    public void skipNBytes(long distance) throws IOException {
        while (distance > 0) {
            long skipped = skip(distance);
            if (skipped < 0 || skipped > distance) throw new IOException("Unable to skip exactly");
            if (skipped == 0 && read() == -1) throw new EOFException();
            distance -= Math.max(skipped, 1);
        }
    }

    public long transferTo(OutputStream out) throws IOException {
        if (out == null) throw new NullPointerException("out");
        byte[] chunk = new byte[BUFFER_SIZE];
        long done = 0;
        for (int count; (count = read(chunk, 0, chunk.length)) >= 0; done += count) out.write(chunk, 0, count);
        return done;
    }

    public int available() throws IOException {
        return 0;
    }

    public boolean markSupported() {
        return false;
    }

    public void mark(int readLimit) {}

    public void reset() throws IOException {
        throw new IOException("mark/reset not supported");
    }

    @Override
    public void close() throws IOException {}
}
