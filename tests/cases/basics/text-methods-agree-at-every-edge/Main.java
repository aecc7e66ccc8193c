// String, StringBuilder and Character give the JDK's results and messages in both codings and at every bad index.
import java.nio.charset.*;
import java.util.*;

public class Main {
    static final String[] TEXTS = {"", "a", "abab", " A,b,, ", "caf\u00e9\u00df\u00ff", "a\u20acb\u20ac", "x\ud83d\ude00\ud800", "\u039f\u0394\u039f\u03a3", "a\r\n b\n", "ABAB"};
    static final int[] INDEXES = {-1, 0, 1, 2, 4, 5, Integer.MAX_VALUE};

    public static void main(String[] args) {
        for (String s : TEXTS) {
            Sweep.add("plain", () -> List.of(s.hashCode(), s.trim(), s.strip(), s.isBlank(), s.toUpperCase(), s.toLowerCase(), s.indent(1), s.indent(-1)));
            Sweep.add("reverse", () -> new StringBuilder(s).reverse());
            for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1, StandardCharsets.US_ASCII)) {
                Sweep.add("coding", () -> new Object[] {s.getBytes(charset), new String(s.getBytes(StandardCharsets.UTF_8), charset)});
            }
            for (String t : TEXTS) {
                Sweep.add("compare", () -> List.of(s.compareTo(t), s.compareToIgnoreCase(t), s.equals(t), s.equalsIgnoreCase(t), s.endsWith(t), s.concat(t)));
            }
            for (String t : new String[] {"", "a", "ab", ",", "\u20ac", "\\s+", "\\n"}) {
                Sweep.add("replace", () -> List.of(s.replace(t, "").hashCode(), s.replace(t, "\u0100-"), s.replace('a', 'z'), s.replace('\u20ac', 'E').equals("aEbE")));
                for (int i : INDEXES) {
                    Sweep.add("search", () -> List.of(s.indexOf(t, i), s.lastIndexOf(t, i), s.startsWith(t, i), s.regionMatches(true, i, t, 0, 1), new StringBuffer(s).indexOf(t, i)));
                    Sweep.add("split", () -> s.split(t, i));
                    Sweep.add("insert", () -> new StringBuilder(s).insert(i, t));
                }
            }
            for (int i : INDEXES) {
                for (int c : new int[] {-1, 'a', 0x161, 0x20ac, 0x1f600}) Sweep.add("find", () -> List.of(s.indexOf(c, i), s.lastIndexOf(c, i)));
                Sweep.add("charAt", () -> s.charAt(i));
                Sweep.add("codePointAt", () -> s.codePointAt(i));
                Sweep.add("codePointBefore", () -> s.codePointBefore(i));
                Sweep.add("tail", () -> s.substring(i));
                Sweep.add("builder charAt", () -> new StringBuilder(s).charAt(i));
                Sweep.add("deleteCharAt", () -> new StringBuilder(s).deleteCharAt(i));
                Sweep.add("setCharAt", () -> { var b = new StringBuilder(s); b.setCharAt(i, '\u0100'); return b; });
                if (i < 9) Sweep.add("setLength", () -> { var b = new StringBuilder(s); b.setLength(i); return b.append(i).toString() + b.capacity(); });
                if (i < 9) Sweep.add("repeat", () -> s.repeat(i));
                for (int j : INDEXES) {
                    Sweep.add("substring", () -> s.substring(i, j).hashCode());
                    Sweep.add("codePointCount", () -> s.codePointCount(i, j));
                    Sweep.add("offsetByCodePoints", () -> s.offsetByCodePoints(i, j));
                    Sweep.add("getChars", () -> { char[] into = new char[4]; s.getChars(i, j, into, 1); return into; });
                    Sweep.add("from chars", () -> new String(s.toCharArray(), i, j));
                    Sweep.add("from bytes", () -> new String(s.getBytes(StandardCharsets.UTF_8), i, j, StandardCharsets.UTF_8));
                    Sweep.add("delete", () -> new StringBuilder(s).delete(i, j));
                    Sweep.add("builder replace", () -> new StringBuilder(s).replace(i, j, "\u00e9\u0100"));
                    Sweep.add("builder substring", () -> new StringBuilder(s).substring(i, j));
                    Sweep.add("append part", () -> new StringBuilder(0).append(s, i, j));
                }
            }
        }
        // Ranges whose properties no recent version of Unicode has changed.
        for (int[] range : new int[][] {{-1, 0x180}, {0x660, 0x670}, {0x1f80, 0x1fc4}, {0x2000, 0x2030}, {0xff10, 0xff5c}, {0x1d7ce, 0x1d7e4}}) {
            for (int i = range[0]; i < range[1]; i++) {
                int c = i;
                Sweep.add("character", () -> List.of(c, Character.getType(c), Character.isLetter(c), Character.isUpperCase(c), Character.isLowerCase(c),
                        Character.isWhitespace(c), Character.toUpperCase(c), Character.toLowerCase(c), Character.digit(c, 16), Character.isJavaIdentifierPart(c)));
            }
        }
        Sweep.print();
    }
}
