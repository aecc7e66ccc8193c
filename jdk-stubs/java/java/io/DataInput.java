package java.io;

/** Reads primitive values, high byte first, and text in modified UTF-8. */
public interface DataInput {
    void readFully(byte[] into) throws IOException;

    void readFully(byte[] into, int offset, int length) throws IOException;

    int skipBytes(int distance) throws IOException;

    boolean readBoolean() throws IOException;

    byte readByte() throws IOException;

    int readUnsignedByte() throws IOException;

    short readShort() throws IOException;

    int readUnsignedShort() throws IOException;

    char readChar() throws IOException;

    int readInt() throws IOException;

    long readLong() throws IOException;

    float readFloat() throws IOException;

    double readDouble() throws IOException;

    String readLine() throws IOException;

    String readUTF() throws IOException;
}
