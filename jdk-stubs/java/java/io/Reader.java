package java.io;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A source of chars. A subclass need only give the bulk read and close. */
public abstract class Reader implements Readable, Closeable {
    protected Object lock;

    protected Reader() {
        lock = this;
    }

    protected Reader(Object lock) {
        if (lock == null) throw new NullPointerException();
        this.lock = lock;
    }

    public static Reader nullReader() {
        return new InputStreamReader(InputStream.nullInputStream());
    }

    public abstract int read(char[] into, int offset, int length) throws IOException;

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }

    public int read(char[] into) throws IOException {
        return read(into, 0, into.length);
    }

    public long skip(long distance) throws IOException {
        if (distance < 0) throw new IllegalArgumentException("skip value is negative");
        char[] chunk = new char[(int) Math.min(distance, InputStream.BUFFER_SIZE)];
        long done = 0;
        for (int count; done < distance
                && (count = read(chunk, 0, (int) Math.min(distance - done, chunk.length))) >= 0; ) {
            done += count;
        }
        return done;
    }

    public long transferTo(Writer out) throws IOException {
        if (out == null) throw new NullPointerException("out");
        char[] chunk = new char[InputStream.BUFFER_SIZE];
        long done = 0;
        for (int count; (count = read(chunk, 0, chunk.length)) >= 0; done += count) out.write(chunk, 0, count);
        return done;
    }

    public String readAllAsString() throws IOException {
        StringWriter all = new StringWriter();
        transferTo(all);
        return all.toString();
    }

    public List<String> readAllLines() throws IOException {
        ArrayList<String> all = new ArrayList<>();
        BufferedReader lines = new BufferedReader(this);
        for (String line; (line = lines.readLine()) != null; ) all.add(line);
        return Collections.unmodifiableList(all);
    }

    public boolean ready() throws IOException {
        return false;
    }

    public boolean markSupported() {
        return false;
    }

    public void mark(int readLimit) throws IOException {
        throw new IOException("mark() not supported");
    }

    public void reset() throws IOException {
        throw new IOException("reset() not supported");
    }

    @Override
    public abstract void close() throws IOException;
}
