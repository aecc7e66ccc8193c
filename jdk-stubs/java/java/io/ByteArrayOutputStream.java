package java.io;

import java.nio.charset.Charset;

/** Collects bytes in an array that grows. Closing it does nothing. */
public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() {
        this(32);
    }

    public ByteArrayOutputStream(int size) {
        if (size < 0) throw new IllegalArgumentException("Negative initial size: " + size);
        buf = new byte[size];
    }

    @Override
    public synchronized void write(int value) {
        if (count == buf.length) grow(1);
        buf[count++] = (byte) value;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        Ranges.check(offset, length, bytes.length);
        if (length > buf.length - count) grow(length);
        System.arraycopy(bytes, offset, buf, count, length);
        count += length;
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    private void grow(int more) {
        if (count + more < 0) {
            throw new OutOfMemoryError("Required array length " + count + " + " + more + " is too large");
        }
        buf = copy(Math.max(count + more, (int) Math.min(buf.length * 2L, Integer.MAX_VALUE - 8)));
    }

    private byte[] copy(int size) {
        byte[] copy = new byte[size];
        System.arraycopy(buf, 0, copy, 0, count);
        return copy;
    }

    public synchronized void writeTo(OutputStream out) throws IOException {
        out.write(buf, 0, count);
    }

    public synchronized void reset() {
        count = 0;
    }

    public synchronized int size() {
        return count;
    }

    public synchronized byte[] toByteArray() {
        return copy(count);
    }

    @Override
    public synchronized String toString() {
        return new String(buf, 0, count);
    }

    public String toString(String charsetName) throws UnsupportedEncodingException {
        return toString(Encodings.named(charsetName));
    }

    public synchronized String toString(Charset charset) {
        return new String(buf, 0, count, charset);
    }
}
