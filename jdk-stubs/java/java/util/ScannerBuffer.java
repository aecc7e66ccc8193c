package java.util;

import java.io.IOException;
import java.io.Reader;

/** The text that a Scanner has read so far. Reading more may drop what precedes the position, and so move the rest. */
final class ScannerBuffer implements CharSequence {
    private final Reader source;
    private char[] chars;
    private int limit;
    /** The text as a string, while it stays as it is. */
    private String copy;
    int position;
    boolean exhausted;
    IOException failure;

    ScannerBuffer(Reader source) {
        this.source = source;
        chars = new char[1024];
    }

    ScannerBuffer(String text) {
        source = null;
        chars = text.toCharArray();
        limit = chars.length;
        exhausted = true;
    }

    /** The char so far from the position, or -1 at the end. It waits for input only if that char has not come yet. */
    int peek(int offset) {
        return position + offset < limit || readMore() ? chars[position + offset] : -1;
    }

    /** The text between two offsets from the position. */
    String slice(int begin, int end) {
        return new String(chars, position + begin, end - begin);
    }

    boolean readMore() {
        int count = 0;
        while (!exhausted && count == 0) {
            if (limit == chars.length) makeRoom();
            try {
                count = source.read(chars, limit, chars.length - limit);
            } catch (IOException e) {
                failure = e;
                count = -1;
            }
            if (count < 0) exhausted = true;
            else limit += count;
            copy = null;
        }
        return count > 0;
    }

    /** Reads more, and all that fits if it need not wait: a pattern will start again from the position. */
    void readAhead() {
        try {
            while (readMore() && limit < chars.length && source.ready()) {}
        } catch (IOException e) {
            failure = e;
            exhausted = true;
        }
    }

    private void makeRoom() {
        limit -= position;
        char[] room = limit > chars.length / 2 ? new char[(int) Math.min(2L * chars.length, Integer.MAX_VALUE)] : chars;
        System.arraycopy(chars, position, room, 0, limit);
        chars = room;
        position = 0;
    }

    void close() {
        try {
            if (source != null) source.close();
        } catch (IOException e) {
            failure = e;
        }
    }

    @Override
    public int length() {
        return limit;
    }

    @Override
    public char charAt(int index) {
        return chars[index];
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return new String(chars, start, end - start);
    }

    @Override
    public String toString() {
        if (copy == null) copy = new String(chars, 0, limit);
        return copy;
    }
}
