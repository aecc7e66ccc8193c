package java.io;

/** Writes what {@link DataInputStream} reads. */
public class DataOutputStream extends FilterOutputStream implements DataOutput {
    protected int written;
    private final byte[] scratch = new byte[8];

    public DataOutputStream(OutputStream out) {
        super(out);
    }

    private void counted(int length) {
        written = written + length < 0 ? Integer.MAX_VALUE : written + length;
    }

    public final int size() {
        return written;
    }

    @Override
    public synchronized void write(int value) throws IOException {
        writeByte(value);
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
        counted(length);
    }

    private void writeBigEndian(long value, int size) throws IOException {
        for (int i = size - 1; i >= 0; i--, value >>= 8) scratch[i] = (byte) value;
        out.write(scratch, 0, size);
        counted(size);
    }

    @Override
    public final void writeByte(int value) throws IOException {
        out.write(value);
        counted(1);
    }

    @Override
    public final void writeBoolean(boolean value) throws IOException {
        writeByte(value ? 1 : 0);
    }

    @Override
    public final void writeShort(int value) throws IOException {
        writeBigEndian(value, 2);
    }

    @Override
    public final void writeChar(int value) throws IOException {
        writeBigEndian(value, 2);
    }

    @Override
    public final void writeInt(int value) throws IOException {
        writeBigEndian(value, 4);
    }

    @Override
    public final void writeLong(long value) throws IOException {
        writeBigEndian(value, 8);
    }

    @Override
    public final void writeFloat(float value) throws IOException {
        writeInt(Float.floatToIntBits(value));
    }

    @Override
    public final void writeDouble(double value) throws IOException {
        writeLong(Double.doubleToLongBits(value));
    }

    @Override
    public final void writeBytes(String text) throws IOException {
        for (int i = 0; i < text.length(); i++) writeByte((byte) text.charAt(i));
    }

    @Override
    public final void writeChars(String text) throws IOException {
        for (int i = 0; i < text.length(); i++) writeChar(text.charAt(i));
    }

    @Override
    public final void writeUTF(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= 0x800) bytes.write(0xE0 | c >> 12);
            if (c >= 0x80 || c == 0) bytes.write(c >= 0x800 ? 0x80 | c >> 6 & 0x3F : 0xC0 | c >> 6);
            bytes.write(c >= 0x80 || c == 0 ? 0x80 | c & 0x3F : c);
        }
        if (bytes.size() > 0xFFFF) {
            String ends = text.substring(0, 8) + "..." + text.substring(text.length() - 8);
            throw new UTFDataFormatException("encoded string (" + ends + ") too long: " + bytes.size() + " bytes");
        }
        writeShort(bytes.size());
        bytes.writeTo(this);
    }
}
