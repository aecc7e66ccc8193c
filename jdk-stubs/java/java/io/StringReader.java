package java.io;

/** Reads from a String. */
public class StringReader extends Reader {
    private String text;
    private final int length;
    private int position;
    private int mark;

    public StringReader(String text) {
        this.text = text;
        length = text.length();
    }

    private void checkOpen() throws IOException {
        if (text == null) throw new IOException("Stream closed");
    }

    @Override
    public synchronized int read() throws IOException {
        checkOpen();
        return position < length ? text.charAt(position++) : -1;
    }

    @Override
    public synchronized int read(char[] into, int offset, int wanted) throws IOException {
        checkOpen();
        Ranges.check(offset, wanted, into.length);
        int taken = Math.min(wanted, length - position);
        text.getChars(position, position + taken, into, offset);
        position += taken;
        return taken == 0 && wanted > 0 ? -1 : taken;
    }

    /** May go backwards, unless the end has been reached. */
    @Override
    public synchronized long skip(long distance) throws IOException {
        checkOpen();
        int moved = position == length ? 0 : (int) Math.max(-position, Math.min(distance, length - position));
        position += moved;
        return moved;
    }

    @Override
    public boolean ready() throws IOException {
        checkOpen();
        return true;
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public synchronized void mark(int readLimit) throws IOException {
        if (readLimit < 0) throw new IllegalArgumentException("Read-ahead limit < 0");
        checkOpen();
        mark = position;
    }

    @Override
    public synchronized void reset() throws IOException {
        checkOpen();
        position = mark;
    }

    @Override
    public synchronized void close() {
        text = null;
    }
}
