package java.io;

/** Reads values from a stream in the encodings that class files use too (JVMS 4.1, 4.4.7). */
public class DataInputStream extends FilterInputStream implements DataInput {
    private final byte[] scratch = new byte[8];

    public DataInputStream(InputStream in) {
        super(in);
    }

    @Override
    public final void readFully(byte[] into) throws IOException {
        readFully(into, 0, into.length);
    }

    @Override
    public final void readFully(byte[] into, int offset, int length) throws IOException {
        Ranges.check(offset, length, into.length);
        for (int count; length > 0; offset += count, length -= count) {
            count = in.read(into, offset, length);
            if (count < 0) throw new EOFException();
        }
    }

    @Override
    public final int skipBytes(int distance) throws IOException {
        int done = 0;
        for (long count; done < distance && (count = in.skip(distance - done)) > 0; ) done += (int) count;
        return done;
    }

    private long readBigEndian(int size) throws IOException {
        readFully(scratch, 0, size);
        long value = 0;
        for (int i = 0; i < size; i++) value = value << 8 | scratch[i] & 0xFF;
        return value;
    }

    @Override
    public final int readUnsignedByte() throws IOException {
        int value = in.read();
        if (value < 0) throw new EOFException();
        return value;
    }

    @Override
    public final boolean readBoolean() throws IOException {
        return readUnsignedByte() != 0;
    }

    @Override
    public final byte readByte() throws IOException {
        return (byte) readUnsignedByte();
    }

    @Override
    public final short readShort() throws IOException {
        return (short) readBigEndian(2);
    }

    @Override
    public final int readUnsignedShort() throws IOException {
        return (int) readBigEndian(2);
    }

    @Override
    public final char readChar() throws IOException {
        return (char) readBigEndian(2);
    }

    @Override
    public final int readInt() throws IOException {
        return (int) readBigEndian(4);
    }

    @Override
    public final long readLong() throws IOException {
        return readBigEndian(8);
    }

    @Override
    public final float readFloat() throws IOException {
        return Float.intBitsToFloat(readInt());
    }

    @Override
    public final double readDouble() throws IOException {
        return Double.longBitsToDouble(readLong());
    }

    @Deprecated
    @Override
    public final String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        int next;
        while ((next = in.read()) >= 0 && next != '\n' && next != '\r') line.append((char) next);
        if (next == '\r') {
            // Only the next byte tells whether the line's end goes on.
            if (!in.markSupported()) in = new BufferedInputStream(in, 1);
            in.mark(1);
            if (in.read() != '\n') in.reset();
        }
        return next < 0 && line.length() == 0 ? null : line.toString();
    }

    @Override
    public final String readUTF() throws IOException {
        return readUTF(this);
    }

    public static final String readUTF(DataInput in) throws IOException {
        byte[] bytes = new byte[in.readUnsignedShort()];
        in.readFully(bytes);
        char[] chars = new char[bytes.length];
        int count = 0;
        for (int at = 0; at < bytes.length; ) {
            int value = bytes[at] & 0xFF, size = value < 0x80 ? 1 : value >> 5 == 6 ? 2 : value >> 4 == 14 ? 3 : 0;
            if (size == 0) throw new UTFDataFormatException("malformed input around byte " + at);
            if (at + size > bytes.length) throw new UTFDataFormatException("malformed input: partial character at end");
            if (size > 1) value &= 0xFF >> size + 1;
            for (int i = 1; i < size; i++) {
                if ((bytes[at + i] & 0xC0) != 0x80) {
                    throw new UTFDataFormatException("malformed input around byte " + (at + 2));
                }
                value = value << 6 | bytes[at + i] & 0x3F;
            }
            chars[count++] = (char) value;
            at += size;
        }
        return new String(chars, 0, count);
    }
}
