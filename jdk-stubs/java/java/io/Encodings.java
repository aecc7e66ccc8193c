package java.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import jdk.internal.vm.Text;

/**
 * Between charsets and the numbers that {@link Text} knows them by. Streams keep the number, and so load no Charset.
 */
final class Encodings {
    private Encodings() {}

    static int of(Charset charset) {
        if (charset == null) throw new NullPointerException("charset");
        return charset == StandardCharsets.UTF_8 ? Text.UTF_8 : charset == StandardCharsets.US_ASCII ? Text.US_ASCII
                : Text.ISO_8859_1;
    }

    static Charset charset(int encoding) {
        return encoding == Text.UTF_8 ? StandardCharsets.UTF_8 : encoding == Text.US_ASCII ? StandardCharsets.US_ASCII
                : StandardCharsets.ISO_8859_1;
    }

    static Charset named(String name) throws UnsupportedEncodingException {
        if (name == null) throw new NullPointerException("charsetName");
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new UnsupportedEncodingException(name);
        }
    }

    static String historicalName(int encoding) {
        return encoding == Text.UTF_8 ? "UTF8" : encoding == Text.US_ASCII ? "ASCII" : "ISO8859_1";
    }
}
