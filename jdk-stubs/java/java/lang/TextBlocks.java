package java.lang;

import java.util.ArrayList;
import java.util.List;

/** String's work on lines, and the two steps by which a compiler reads a text block (JLS 3.10.6). */
final class TextBlocks {
    private TextBlocks() {}

    /** What lies between the line terminators, so the last piece is empty if the text ends with one. */
    private static List<String> pieces(String text) {
        return new ArrayList<>(List.of(text.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1)));
    }

    static List<String> lines(String text) {
        List<String> lines = pieces(text);
        if (lines.get(lines.size() - 1).isEmpty()) lines.remove(lines.size() - 1);
        return lines;
    }

    static String indent(String text, int columns) {
        StringBuilder result = new StringBuilder();
        for (String line : lines(text)) {
            if (columns >= 0) result.repeat(' ', columns).append(line);
            else result.append(line.substring((int) Math.min(-(long) columns, line.leadingSpace())));
            result.append('\n');
        }
        return result.toString();
    }

    static String stripIndent(String text) {
        List<String> lines = pieces(text);
        // The last line counts even if it is blank.
        int common = lines.get(lines.size() - 1).leadingSpace();
        for (String line : lines) {
            if (!line.isBlank()) common = Math.min(common, line.leadingSpace());
        }
        List<String> stripped = new ArrayList<>();
        for (String line : lines) stripped.add(line.isBlank() ? "" : line.substring(common).stripTrailing());
        return String.join("\n", stripped);
    }

    static String translateEscapes(String text) {
        StringBuilder result = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            char c = text.charAt(at++);
            if (c == '\\') at = translateEscape(text, at, result);
            else result.append(c);
        }
        return result.toString();
    }

    /** Returns the index after the escape whose backslash has been read. */
    private static int translateEscape(String text, int at, StringBuilder result) {
        char c = at < text.length() ? text.charAt(at) : 0;
        if (c == '\n' || c == '\r') return at + (text.startsWith("\r\n", at) ? 2 : 1);
        if (isOctal(c)) {
            int limit = Math.min(at + (c <= '3' ? 3 : 2), text.length());
            int code = 0;
            while (at < limit && isOctal(text.charAt(at))) code = code * 8 + text.charAt(at++) - '0';
            result.append((char) code);
            return at;
        }
        int known = "btnfrs\"'\\".indexOf(c);
        if (known < 0) {
            throw new IllegalArgumentException(String.format("Invalid escape sequence: \\%c \\\\u%04X", c, (int) c));
        }
        result.append("\b\t\n\f\r \"'\\".charAt(known));
        return at + 1;
    }

    private static boolean isOctal(char c) {
        return c >= '0' && c <= '7';
    }
}
