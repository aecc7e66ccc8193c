package java.io;

/** Reads from an array. Closing it does nothing. */
public class ByteArrayInputStream extends InputStream {
    protected byte[] buf;
    protected int pos;
    protected int mark;
    protected int count;

    public ByteArrayInputStream(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public ByteArrayInputStream(byte[] bytes, int offset, int length) {
        buf = bytes;
        pos = mark = offset;
        count = Math.min(offset + length, bytes.length);
    }

    @Override
    public synchronized int read() {
        return pos < count ? buf[pos++] & 0xFF : -1;
    }

    @Override
    public synchronized int read(byte[] into, int offset, int length) {
        Ranges.check(offset, length, into.length);
        if (pos >= count) return -1;
        int taken = Math.min(length, count - pos);
        System.arraycopy(buf, pos, into, offset, taken);
        pos += taken;
        return taken;
    }

    @Override
    public synchronized byte[] readAllBytes() {
        byte[] rest = new byte[Math.max(count - pos, 0)];
        readNBytes(rest, 0, rest.length);
        return rest;
    }

    @Override
    public int readNBytes(byte[] into, int offset, int length) {
        return Math.max(read(into, offset, length), 0);
    }

    @Override
    public synchronized long skip(long distance) {
        int taken = (int) Math.max(Math.min(distance, count - pos), 0);
        pos += taken;
        return taken;
    }

    @Override
    public synchronized int available() {
        return count - pos;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int readLimit) {
        mark = pos;
    }

    @Override
    public synchronized void reset() {
        pos = mark;
    }
}
