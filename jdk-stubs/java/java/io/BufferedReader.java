package java.io;

import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Reads ahead from another reader, and splits lines. It keeps the text as a String, so that natives find their ends.
 */
public class BufferedReader extends Reader {
    private Reader in;
    private final char[] chunk;
    private String text = "";
    private int position;
    /** No carriage return lies from the position up to here. Kept so that text without any is searched once. */
    private int nextReturn = -1;
    /** Whether the last line ended in a carriage return, to which a line feed may yet belong. */
    private boolean afterReturn;
    private int mark = -1;
    private int markLimit;
    private boolean markAfterReturn;
    private boolean markExpired;

    public BufferedReader(Reader in) {
        this(in, InputStream.BUFFER_SIZE);
    }

    public BufferedReader(Reader in, int size) {
        super(in);
        if (size <= 0) throw new IllegalArgumentException("Buffer size <= 0");
        this.in = in;
        chunk = new char[size];
    }

    private void checkOpen() throws IOException {
        if (in == null) throw new IOException("Stream closed");
    }

    /** Waits until there is a char at the position. False at the end. */
    private boolean fill() throws IOException {
        checkOpen();
        while (true) {
            if (position == text.length() && !readChunk()) return false;
            if (!afterReturn) return true;
            afterReturn = false;
            if (text.charAt(position) == '\n') position++;
        }
    }

    private boolean readChunk() throws IOException {
        int count;
        do count = in.read(chunk, 0, chunk.length);
        while (count == 0);
        if (count < 0) return false;
        if (mark >= 0 && position - mark >= markLimit) {
            mark = -1;
            markExpired = true;
        }
        String kept = mark < 0 ? "" : text.substring(mark);
        if (mark > 0) mark = 0;
        text = kept.concat(new String(chunk, 0, count));
        position = kept.length();
        nextReturn = -1;
        return true;
    }

    @Override
    public int read() throws IOException {
        synchronized (lock) {
            return position < text.length() && !afterReturn || fill() ? text.charAt(position++) : -1;
        }
    }

    /** Goes on for as long as the source has chars ready. */
    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        synchronized (lock) {
            checkOpen();
            Ranges.check(offset, length, into.length);
            int done = 0;
            while (done < length && (done == 0 || in.ready()) && fill()) {
                int taken = Math.min(length - done, text.length() - position);
                text.getChars(position, position + taken, into, offset + done);
                position += taken;
                done += taken;
            }
            return done == 0 && length > 0 ? -1 : done;
        }
    }

    public String readLine() throws IOException {
        synchronized (lock) {
            StringBuilder start = null;
            while (fill()) {
                if (nextReturn < position) nextReturn = find('\r');
                int begin = position, end = Math.min(find('\n'), nextReturn);
                String part = text.substring(begin, end);
                if (end < text.length()) {
                    afterReturn = end == nextReturn;
                    position = end + 1;
                    return start == null ? part : start.append(part).toString();
                }
                position = end;
                if (start == null) start = new StringBuilder();
                start.append(part);
            }
            return start == null ? null : start.toString();
        }
    }

    public Stream<String> lines() {
        int traits = Spliterator.ORDERED | Spliterator.NONNULL;
        return StreamSupport.stream(new Spliterators.AbstractSpliterator<String>(Long.MAX_VALUE, traits) {
            public boolean tryAdvance(Consumer<? super String> action) {
                String line;
                try {
                    line = readLine();
                } catch (IOException failure) {
                    throw new UncheckedIOException(failure);
                }
                if (line != null) action.accept(line);
                return line != null;
            }
        }, false);
    }

    private int find(char wanted) {
        int index = text.indexOf(wanted, position);
        return index < 0 ? text.length() : index;
    }

    @Override
    public boolean ready() throws IOException {
        synchronized (lock) {
            checkOpen();
            if (afterReturn && (position < text.length() || in.ready() && readChunk())) {
                afterReturn = false;
                if (text.charAt(position) == '\n') position++;
            }
            return position < text.length() || in.ready();
        }
    }

    @Override
    public boolean markSupported() {
        return true;
    }

    @Override
    public void mark(int readLimit) throws IOException {
        if (readLimit < 0) throw new IllegalArgumentException("Read-ahead limit < 0");
        synchronized (lock) {
            checkOpen();
            mark = position;
            markLimit = readLimit;
            markAfterReturn = afterReturn;
        }
    }

    @Override
    public void reset() throws IOException {
        synchronized (lock) {
            checkOpen();
            if (mark < 0) throw new IOException(markExpired ? "Mark invalid" : "Stream not marked");
            position = mark;
            afterReturn = markAfterReturn;
            nextReturn = -1;
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (lock) {
            Reader open = in;
            in = null;
            position = text.length();
            if (open != null) open.close();
        }
    }
}
