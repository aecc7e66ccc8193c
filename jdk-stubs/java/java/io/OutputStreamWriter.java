package java.io;

import java.nio.charset.Charset;
import jdk.internal.vm.Text;

/** Encodes text into a buffer of bytes, which goes to a stream when it is full or flushed. */
public class OutputStreamWriter extends Writer {
    private final BufferedOutputStream buffer;
    private final int encoding;
    /** The first half of a surrogate pair that ended the last text, or 0. */
    private char heldSurrogate;
    private boolean closed;

    OutputStreamWriter(int encoding, OutputStream out) {
        super(out);
        buffer = new BufferedOutputStream(out);
        this.encoding = encoding;
    }

    public OutputStreamWriter(OutputStream out) {
        this(Text.defaultEncoding, out);
    }

    public OutputStreamWriter(OutputStream out, String charsetName) throws UnsupportedEncodingException {
        this(out, Encodings.named(charsetName));
    }

    public OutputStreamWriter(OutputStream out, Charset charset) {
        this(Encodings.of(charset), out);
    }

    public String getEncoding() {
        return closed ? null : Encodings.historicalName(encoding);
    }

    private void encode(String text) throws IOException {
        synchronized (lock) {
            if (closed) throw new IOException("Stream closed");
            if (heldSurrogate != 0) text = heldSurrogate + text;
            int last = text.length() - 1;
            heldSurrogate = last >= 0 && Character.isHighSurrogate(text.charAt(last)) ? text.charAt(last) : 0;
            buffer.write(Text.encode(heldSurrogate == 0 ? text : text.substring(0, last), encoding));
        }
    }

    @Override
    public void write(int c) throws IOException {
        encode(String.valueOf((char) c));
    }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
        Ranges.check(offset, length, chars.length);
        encode(new String(chars, offset, length));
    }

    @Override
    public void write(String text, int offset, int length) throws IOException {
        encode(text.substring(offset, offset + length));
    }

    @Override
    public void flush() throws IOException {
        synchronized (lock) {
            if (closed) throw new IOException("Stream closed");
            buffer.flush();
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (lock) {
            if (closed) return;
            closed = true;
            try (buffer) {
                if (heldSurrogate != 0) buffer.write('?');
            }
        }
    }
}
