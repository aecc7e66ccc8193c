package java.nio.file;

import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.MalformedInputException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Passes on bytes that are valid in a charset, and throws where a reader would put a replacement character. */
final class CheckedBytes extends FilterInputStream {
    private final Charset charset;
    /** Of the UTF-8 sequence that has begun: its first byte, how many bytes it has so far, and how many it lacks. */
    private int lead;
    private int seen;
    private int missing;
    /** Where that sequence began in the last array that was filled. */
    private int start;

    CheckedBytes(InputStream in, Charset charset) {
        super(in);
        this.charset = Objects.requireNonNull(charset);
    }

    /** For a whole text, the JDK counts all the bytes that a long sequence claims, and not only its good start. */
    static void checkAll(byte[] bytes, Charset charset) throws IOException {
        CheckedBytes checker = new CheckedBytes(new ByteArrayInputStream(bytes), charset);
        try {
            checker.readNBytes(new byte[bytes.length + 1], 0, bytes.length + 1);
        } catch (MalformedInputException failure) {
            int claimed = checker.seen + checker.missing;
            boolean isWhole = checker.missing > 0 && claimed > 2 && checker.start + claimed <= bytes.length;
            throw isWhole ? new MalformedInputException(claimed) : failure;
        }
    }

    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    public int read(byte[] into, int offset, int length) throws IOException {
        int count = in.read(into, offset, length);
        if (charset == StandardCharsets.ISO_8859_1) return count;
        if (count < 0 && missing > 0) throw new MalformedInputException(seen);
        for (int i = offset; i < offset + count; i++) {
            if (missing > 0) follow(into[i] & 0xFF);
            else if (into[i] < 0) begin(into[i] & 0xFF, i);
        }
        return count;
    }

    // The well-formed sequences are those of RFC 3629, section 4.

    private void begin(int value, int index) throws MalformedInputException {
        if (charset != StandardCharsets.UTF_8 || value < 0xC2 || value > 0xF4) throw new MalformedInputException(1);
        lead = value;
        start = index;
        seen = 1;
        missing = value >= 0xF0 ? 3 : value >= 0xE0 ? 2 : 1;
    }

    private void follow(int value) throws MalformedInputException {
        int least = seen > 1 ? 0x80 : lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
        int most = seen > 1 ? 0xBF : lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
        if (value < least || value > most) throw new MalformedInputException(seen);
        seen++;
        missing--;
    }
}
