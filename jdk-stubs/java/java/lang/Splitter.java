package java.lang;

import java.util.ArrayList;

/** String.split for the patterns that need no regular-expression engine. */
final class Splitter {
    /** What separates the parts, or null for a run of white space. */
    private final String literal;
    private int matchEnd;

    Splitter(String pattern) {
        literal = pattern.equals("\\s+") ? null : unescape(pattern);
    }

    private static String unescape(String pattern) {
        StringBuilder literal = new StringBuilder();
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            if (c == '\\' && i + 1 < pattern.length()) {
                c = pattern.charAt(++i);
                int control = "tnrf".indexOf(c);
                if (control >= 0) c = "\t\n\r\f".charAt(control);
                else if (c < 128 && Character.isLetterOrDigit(c)) throw needsJdk(pattern);
            } else if ("\\.[{()*+?^$|".indexOf(c) >= 0) {
                throw needsJdk(pattern);
            }
            literal.append(c);
        }
        return literal.toString();
    }

    private static UnsupportedOperationException needsJdk(String pattern) {
        return new UnsupportedOperationException(
                "splitting on the regular expression \"" + pattern + "\" needs a JDK: run with --jdk");
    }

    String[] split(String text, int limit) {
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
