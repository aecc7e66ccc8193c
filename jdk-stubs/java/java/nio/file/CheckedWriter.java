package java.nio.file;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.MalformedInputException;
import java.nio.charset.StandardCharsets;
import java.nio.charset.UnmappableCharacterException;

/** Encodes text, and throws where a plain writer would put a question mark. */
final class CheckedWriter extends Writer {
    private final Writer out;
    private final int greatest;
    private boolean inPair;

    CheckedWriter(OutputStream out, Charset charset) {
        this.out = new OutputStreamWriter(out, charset);
        greatest = greatestIn(charset);
    }

    private static int greatestIn(Charset charset) {
        if (charset == StandardCharsets.UTF_8) return Character.MAX_CODE_POINT;
        return charset == StandardCharsets.US_ASCII ? 0x7F : 0xFF;
    }

    /** All or nothing, so that a file is not emptied for a text that cannot be written. */
    static byte[] encode(String text, Charset charset) throws UnmappableCharacterException {
        byte[] bytes = text.getBytes(charset);
        if (!new String(bytes, charset).equals(text)) throw new UnmappableCharacterException(1);
        return bytes;
    }

    public void write(char[] chars, int offset, int length) throws IOException {
        for (int i = offset; i < offset + length; i++) {
            char c = chars[i];
            if (inPair != Character.isLowSurrogate(c)) throw new MalformedInputException(1);
            if (c > greatest && !Character.isHighSurrogate(c)) throw new UnmappableCharacterException(inPair ? 2 : 1);
            inPair = Character.isHighSurrogate(c);
        }
        out.write(chars, offset, length);
    }

    public void flush() throws IOException { out.flush(); }

    public void close() throws IOException {
        out.close();
        if (inPair) throw new MalformedInputException(1);
    }
}
