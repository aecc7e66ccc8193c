package java.lang;

import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import jdk.internal.vm.Text;

/** String's rarer work, kept out of a class that every program loads. */
final class Strings {
    private Strings() {}

    static Charset charset(String name) throws UnsupportedEncodingException {
        if (name == null) throw new NullPointerException();
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new UnsupportedEncodingException(name);
        }
    }

    static int encoding(Charset charset) {
        String name = charset.name();
        return name.equals("UTF-8") ? Text.UTF_8 : name.equals("US-ASCII") ? Text.US_ASCII : Text.ISO_8859_1;
    }

    static String decode(byte[] bytes, int offset, int length, int encoding) {
        String.checkSpan(offset, length, bytes.length);
        return Text.decode(bytes, offset, length, encoding);
    }

    static String ofCodePoints(int[] codePoints, int offset, int count) {
        String.checkSpan(offset, count, codePoints.length);
        StringBuilder text = new StringBuilder(count);
        for (int i = offset; i < offset + count; i++) {
            if (!Character.isValidCodePoint(codePoints[i])) throw new IllegalArgumentException("" + codePoints[i]);
            text.appendCodePoint(codePoints[i]);
        }
        return text.toString();
    }

    static int compareIgnoringCase(String first, String second) {
        int shared = Math.min(first.length(), second.length());
        for (int i = 0; i < shared; ) {
            int a = first.charAt(i), b = second.charAt(i);
            if (a >= Character.MIN_SURROGATE) a = first.codePointAt(i);
            if (b >= Character.MIN_SURROGATE) b = second.codePointAt(i);
            if (a != b && fold(a) != fold(b)) return fold(a) - fold(b);
            i += Character.charCount(a);
        }
        return first.length() - second.length();
    }

    private static int fold(int codePoint) {
        return Character.toLowerCase(Character.toUpperCase(codePoint));
    }
}
