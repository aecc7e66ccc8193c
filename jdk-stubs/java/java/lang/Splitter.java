package java.lang;

import java.util.ArrayList;
import java.util.regex.Pattern;

/** String.split. Most programs split at a literal or at white space, and are spared the loading of java.util.regex. */
final class Splitter {
    /** What separates the parts, or null for a run of white space. */
    private final String literal;
    private int matchEnd;

    private Splitter(String literal) {
        this.literal = literal;
    }

    static String[] split(String text, String regex, int limit) {
        if (regex.equals("\\s+")) return new Splitter(null).split(text, limit);
        String literal = literalOf(regex);
        return literal == null ? Pattern.compile(regex).split(text, limit) : new Splitter(literal).split(text, limit);
    }

    /** The only text that the pattern matches, or null if that is not plain to see. */
    private static String literalOf(String regex) {
        StringBuilder literal = new StringBuilder();
        for (int i = 0; i < regex.length(); i++) {
            char c = regex.charAt(i);
            if (c == '\\' && i + 1 < regex.length()) {
                c = regex.charAt(++i);
                int control = "tnrf".indexOf(c);
                if (control >= 0) c = "\t\n\r\f".charAt(control);
                else if (Character.isLetterOrDigit(c)) return null;
            } else if ("\\.[{()*+?^$|".indexOf(c) >= 0) {
                return null;
            }
            if (c >= Character.MIN_SURROGATE) return null;
            literal.append(c);
        }
        return literal.toString();
    }

    private String[] split(String text, int limit) {
        ArrayList<String> parts = new ArrayList<>();
        int start = 0;
        while (limit <= 0 || parts.size() < limit - 1) {
            int match = find(text, start);
            if (match < 0) break;
            parts.add(text.substring(start, match));
            start = matchEnd;
        }
        if (parts.isEmpty()) return new String[] {text};
        parts.add(text.substring(start));
        while (limit == 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) parts.remove(parts.size() - 1);
        return parts.toArray(new String[parts.size()]);
    }

    /** Where the next separator starts, or -1; its end is left in matchEnd. */
    private int find(String text, int from) {
        int length = text.length();
        if (literal == null) {
            while (from < length && !isSpace(text.charAt(from))) from++;
            matchEnd = from;
            while (matchEnd < length && isSpace(text.charAt(matchEnd))) matchEnd++;
            return from < length ? from : -1;
        }
        // The empty pattern matches after every char.
        int match = !literal.isEmpty() ? text.indexOf(literal, from) : from < length ? from + 1 : -1;
        matchEnd = match + literal.length();
        return match;
    }

    private static boolean isSpace(char c) {
        return c == ' ' || c >= '\t' && c <= '\r';
    }
}
