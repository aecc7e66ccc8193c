package java.io;

import java.nio.charset.Charset;
import jdk.internal.vm.Text;

/** Decodes a stream's bytes, a buffer at a time. */
public class InputStreamReader extends Reader {
    private final InputStream in;
    private final int encoding;
    /** Between reads, it starts with the {@code held} bytes of a character whose rest has not come yet. */
    private final byte[] bytes = new byte[InputStream.BUFFER_SIZE];
    private int held;
    private String decoded = "";
    private int position;
    private boolean closed;

    InputStreamReader(int encoding, InputStream in) {
        super(in);
        this.in = in;
        this.encoding = encoding;
    }

    public InputStreamReader(InputStream in) {
        this(Text.defaultEncoding, in);
    }

    public InputStreamReader(InputStream in, String charsetName) throws UnsupportedEncodingException {
        this(in, Encodings.named(charsetName));
    }

    public InputStreamReader(InputStream in, Charset charset) {
        this(Encodings.of(charset), in);
    }

    public String getEncoding() {
        return closed ? null : Encodings.historicalName(encoding);
    }

    /** Waits until a char is decoded. False at the end. */
    private boolean fill() throws IOException {
        if (closed) throw new IOException("Stream closed");
        while (position == decoded.length()) {
            int count = in.read(bytes, held, bytes.length - held);
            if (count == 0) throw new IOException("Underlying input stream returned zero bytes");
            if (count < 0 && held == 0) return false;
            int end = held + Math.max(count, 0);
            held = count > 0 && encoding == Text.UTF_8 ? unfinished(end) : 0;
            decoded = Text.decode(bytes, 0, end - held, encoding);
            position = 0;
            System.arraycopy(bytes, end - held, bytes, 0, held);
        }
        return true;
    }

    /** How many of the bytes before the end begin a UTF-8 sequence that needs more. */
    private int unfinished(int end) {
        for (int count = 1; count <= 3 && count <= end; count++) {
            int lead = bytes[end - count] & 0xFF;
            if (lead < 0x80) break;
            if (lead >= 0xC0) return count < (lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2) ? count : 0;
        }
        return 0;
    }

    @Override
    public int read() throws IOException {
        synchronized (lock) {
            return fill() ? decoded.charAt(position++) : -1;
        }
    }

    /** Goes on for as long as the stream has bytes ready. */
    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        synchronized (lock) {
            if (closed) throw new IOException("Stream closed");
            Ranges.check(offset, length, into.length);
            int done = 0;
            while (done < length && (done == 0 || hasInput()) && fill()) {
                int taken = Math.min(length - done, decoded.length() - position);
                decoded.getChars(position, position + taken, into, offset + done);
                position += taken;
                done += taken;
            }
            return done == 0 && length > 0 ? -1 : done;
        }
    }

    private boolean hasInput() {
        try {
            return position < decoded.length() || in.available() > 0;
        } catch (IOException unknown) {
            return false;
        }
    }

    @Override
    public boolean ready() throws IOException {
        synchronized (lock) {
            if (closed) throw new IOException("Stream closed");
            return hasInput();
        }
    }

    @Override
    public void close() throws IOException {
        synchronized (lock) {
            if (closed) return;
            closed = true;
            in.close();
        }
    }
}
