package jdk.internal.net;

import jdk.internal.vm.Text;

/** The %XX escapes of URLs and URIs, which stand for the bytes of UTF-8 (RFC 2396, section 2.4). */
public final class Escapes {
    private Escapes() {}

    /**
     * A file's or an entry's name as part of a URL, in ASCII, with the small hexadecimal digits of the JDK's loaders.
     */
    public static String encodeName(String name) {
        return encode(name, "/:@&+$,", false, "0123456789abcdef");
    }

    /** Escapes all but the unreserved characters, the legal ones given, and perhaps the visible ones beyond ASCII. */
    public static String encode(String text, String legal, boolean keepOthers) {
        return encode(text, legal, keepOthers, "0123456789ABCDEF");
    }

    private static String encode(String text, String legal, boolean keepOthers, String digits) {
        StringBuilder out = new StringBuilder();
        for (int i = 0, next; i < text.length(); i = next) {
            char c = text.charAt(i);
            next = i + Character.charCount(text.codePointAt(i));
            if (isUnreserved(c) || legal.indexOf(c) >= 0 || keepOthers && isOther(c)) {
                out.append(text, i, next);
                continue;
            }
            for (byte b : Text.encode(text.substring(i, next), Text.UTF_8)) {
                out.append('%').append(digits.charAt(b >> 4 & 15)).append(digits.charAt(b & 15));
            }
        }
        return out.toString();
    }

    public static boolean isUnreserved(char c) {
        return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || "_-!.~'()*".indexOf(c) >= 0;
    }

    /** What java.net.URI calls "other": beyond ASCII, and neither a control nor a space. */
    public static boolean isOther(char c) {
        return c > 0xA0 && !Character.isSpaceChar(c);
    }

    /** Whether two hexadecimal digits follow the percent sign at this index. */
    public static boolean isEscape(String text, int at) {
        return at + 2 < text.length() && digit(text.charAt(at + 1)) >= 0 && digit(text.charAt(at + 2)) >= 0;
    }

    private static int digit(char c) {
        return c < 128 ? Character.digit(c, 16) : -1;
    }

    /** The text that the escapes stand for; null for null. */
    public static String decode(String text) {
        if (text == null || text.indexOf('%') < 0) return text;
        StringBuilder out = new StringBuilder();
        byte[] run = new byte[text.length() / 3];
        for (int i = 0; i < text.length(); ) {
            int count = 0;
            for (; i < text.length() && text.charAt(i) == '%'; i += 3) {
                if (!isEscape(text, i)) throw new IllegalArgumentException("Malformed escape pair in " + text);
                run[count++] = (byte) (digit(text.charAt(i + 1)) << 4 | digit(text.charAt(i + 2)));
            }
            if (count > 0) out.append(Text.decode(run, 0, count, Text.UTF_8));
            else out.append(text.charAt(i++));
        }
        return out.toString();
    }
}
