import static java.nio.charset.StandardCharsets.*;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Locale;

class Texts extends Trial {
    static String alphabet() {
        return oneOf("ab", "aAbBiIzZ@[`{", "aaaaaaaaaaaaaaaaaaaaaaab\u00e9\u00c9\u00ff\u00b5", "a\u0161", "aaaaaaaab\u03bb",
                "az\u00e9\u07ff\u0800\u6771\uffff\ud83d\ude00");
    }

    static String text(String alphabet, int most) {
        int[] points = alphabet.codePoints().toArray();
        StringBuilder text = new StringBuilder();
        for (int left = size(most); left > 0; left--) text.appendCodePoint(points[below(points.length)]);
        if (oneIn(12)) text.insert(below(text.length() + 1), oneOf('\ud800', '\udc00', '\0'));
        return text.toString();
    }

    static String text(int most) {
        return text(alphabet(), most);
    }

    static byte[] utf8(int most) {
        byte[] bytes = text(most).getBytes(UTF_8);
        if (bytes.length > 0 && oneIn(4)) bytes[below(bytes.length)] = (byte) below(256);
        return bytes;
    }

    static void run() {
        repeat("searching", 600, () -> {
            String alphabet = alphabet(), text = text(alphabet, 200), wanted = text(oneIn(3) ? "ab" : alphabet, 5);
            int from = index(text.length()), letter = oneIn(9) ? oneOf(-1, 0x10061) : alphabet.codePointAt(below(alphabet.length()));
            see(new int[] {text.indexOf(wanted), text.indexOf(wanted, from), text.indexOf(letter, from)});
            see(new int[] {text.lastIndexOf(wanted), text.lastIndexOf(wanted, from), text.lastIndexOf(letter, from)});
            see(new int[] {new StringBuilder(text).indexOf(wanted, from), new StringBuilder(text).lastIndexOf(wanted)});
            see(text.startsWith(wanted, from));
        });
        repeat("searching in pieces", 8, () -> {
            String wanted = oneOf("x", "\u03c7").concat("y".repeat(30000)), gap = oneOf("-", "\u2013").repeat(below(120));
            String text = gap + wanted + gap + wanted + gap;
            see(new int[] {text.indexOf(wanted), text.indexOf(wanted, 200), text.lastIndexOf(wanted), text.indexOf(wanted + "!")});
        });
        repeat("comparing", 500, () -> {
            String start = text(300), first = start + text(4), second = (oneIn(3) ? start.toUpperCase(Locale.ROOT) : start) + text(4);
            see(new Object[] {first.hashCode(), first.equals(second), first.compareTo(second), first.compareToIgnoreCase(second)});
            see(first.regionMatches(true, size(9), second, size(9), index(first.length())));
            see(first.equalsIgnoreCase(second));
        });
        repeat("letter case", 400, () -> {
            Locale locale = oneIn(40) ? null : Locale.forLanguageTag(oneOf("en", "tr", "az", "lt", "und"));
            String text = text(60);
            see(new Object[] {text.toLowerCase(locale), text.toUpperCase(locale), text.toLowerCase(locale) == text});
        });
        repeat("copying text", 400, () -> {
            String text = text(100);
            char[] chars = text.toCharArray();
            int from = index(chars.length), count = index(chars.length - from);
            see(text.replace('a', oneOf('b', '\u00e9', '\u03bb')));
            see(new String(chars, from, count));
            see(text.substring(from, from + count));
            text.getChars(from, from + count, chars, index(chars.length - count));
            see(new String(chars));
        });
        repeat("coding strings", 120, () -> {
            String text = text(1500);
            see(new Object[] {text.getBytes(UTF_8), text.getBytes(ISO_8859_1), text.getBytes(US_ASCII)});
            byte[] bytes = utf8(1500);
            see(new String(bytes, UTF_8));
            int from = index(bytes.length);
            see(new String(bytes, from, index(bytes.length - from), UTF_8));
        });
        repeat("encoders", 100, () -> {
            CharBuffer from = CharBuffer.wrap(("ab" + text(1500)).toCharArray()).position(1).slice();
            ByteBuffer to = ByteBuffer.allocate(2 + size(5000)).position(1).slice().position(1);
            see(oneOf(UTF_8, UTF_8, ISO_8859_1, US_ASCII).newEncoder().encode(from, to, oneIn(2)).toString());
            see(new Object[] {from.position(), to.position(), to.array()});
        });
        repeat("decoders", 100, () -> {
            byte[] bytes = utf8(1500);
            ByteBuffer from = ByteBuffer.wrap(bytes).position(Math.min(bytes.length, size(2))).slice();
            CharBuffer to = CharBuffer.allocate(2 + size(2500)).position(1).slice().position(1);
            see(UTF_8.newDecoder().decode(from, to, oneIn(2)).toString());
            see(new Object[] {from.position(), to.position(), new String(to.array())});
        });
    }
}
