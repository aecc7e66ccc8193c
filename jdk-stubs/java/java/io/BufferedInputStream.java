package java.io;

/** Reads ahead from another stream, and can go back to a mark. */
public class BufferedInputStream extends FilterInputStream {
    protected volatile byte[] buf;
    protected int count;
    protected int pos;
    protected int markpos = -1;
    protected int marklimit;

    public BufferedInputStream(InputStream in) {
        this(in, BUFFER_SIZE);
    }

    public BufferedInputStream(InputStream in, int size) {
        super(in);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        buf = new byte[size];
    }

    private InputStream source() throws IOException {
        InputStream open = in;
        if (open == null) throw new IOException("Stream closed");
        return open;
    }

    /** Reads more into the used-up buffer, keeping what follows a mark that is still good. False at the end. */
    private boolean fill() throws IOException {
        InputStream source = source();
        if (pos == buf.length && markpos == 0 && pos >= marklimit) markpos = -1;
        if (markpos < 0) {
            pos = 0;
        } else if (pos == buf.length) {
            byte[] room = markpos > 0 ? buf : new byte[(int) Math.min(pos * 2L, marklimit)];
            pos -= markpos;
            System.arraycopy(buf, markpos, room, 0, pos);
            buf = room;
            markpos = 0;
        }
        count = pos;
        count += Math.max(source.read(buf, pos, buf.length - pos), 0);
        return pos < count;
    }

    @Override
    public synchronized int read() throws IOException {
        return pos < count || fill() ? buf[pos++] & 0xFF : -1;
    }

    /** Goes on for as long as the source has bytes ready. */
    @Override
    public synchronized int read(byte[] into, int offset, int length) throws IOException {
        InputStream source = source();
        Ranges.check(offset, length, into.length);
        int done = 0;
        while (done < length && (done == 0 || source.available() > 0)) {
            int taken = readOnce(into, offset + done, length - done);
            if (taken <= 0) return done == 0 ? taken : done;
            done += taken;
        }
        return done;
    }

    private int readOnce(byte[] into, int offset, int length) throws IOException {
        if (pos >= count) {
            if (length >= buf.length && markpos < 0) return source().read(into, offset, length);
            if (!fill()) return -1;
        }
        int taken = Math.min(length, count - pos);
        System.arraycopy(buf, pos, into, offset, taken);
        pos += taken;
        return taken;
    }

    @Override
    public synchronized long skip(long distance) throws IOException {
        InputStream source = source();
        if (distance <= 0) return 0;
        if (pos >= count && markpos < 0) return source.skip(distance);
        if (pos >= count && !fill()) return 0;
        int taken = (int) Math.min(distance, count - pos);
        pos += taken;
        return taken;
    }

    @Override
    public synchronized int available() throws IOException {
        return (int) Math.min((long) source().available() + count - pos, Integer.MAX_VALUE);
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public synchronized void mark(int readLimit) {
        marklimit = readLimit;
        markpos = pos;
    }

    @Override
    public synchronized void reset() throws IOException {
        source();
        if (markpos < 0) throw new IOException("Resetting to invalid mark");
        pos = markpos;
    }

    /** Takes no lock, since a reader may be waiting with it. */
    @Override
    public void close() throws IOException {
        InputStream open = in;
        in = null;
        count = 0;
        if (open != null) open.close();
    }
}
