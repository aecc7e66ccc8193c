package java.util.regex;

/** A pattern as the parsers read it: code points, a place among them, and the flags in force there. */
final class PatternText {
    static final int END = -1;

    private final String original;
    private final int[] points;
    /** The next code point to read. Reading the end moves it too, since an error names the last place read. */
    int at;
    int flags;

    PatternText(String pattern, int flags) {
        original = pattern;
        this.flags = flags;
        String plain = has(Pattern.LITERAL) || !pattern.contains("\\Q") ? pattern : withoutQuotes(pattern);
        points = new int[plain.codePointCount(0, plain.length())];
        for (int i = 0, index = 0; i < points.length; i++) {
            points[i] = plain.codePointAt(index);
            index += Character.charCount(points[i]);
        }
    }

    /** Turns each \Q...\E into escaped characters, so that no parser needs to know of quoting. */
    private static String withoutQuotes(String pattern) {
        StringBuilder plain = new StringBuilder();
        int at = 0;
        while (at < pattern.length()) {
            if (pattern.startsWith("\\Q", at)) {
                int end = pattern.indexOf("\\E", at + 2);
                if (end < 0) end = pattern.length();
                appendEscaped(pattern.substring(at + 2, end), plain);
                at = end + 2;
            } else {
                int end = Math.min(at + (pattern.charAt(at) == '\\' ? 2 : 1), pattern.length());
                plain.append(pattern, at, end);
                at = end;
            }
        }
        return plain.toString();
    }

    private static void appendEscaped(String quoted, StringBuilder plain) {
        for (int i = 0; i < quoted.length(); i++) {
            char c = quoted.charAt(i);
            // A first digit must not join a number before the quote, so it is spelled in hexadecimal.
            if (isDigit(c) && i == 0) plain.append("\\x3");
            else if (c < 128 && !isDigit(c) && !isLetter(c)) plain.append('\\');
            plain.append(c);
        }
    }

    static boolean isDigit(int c) {
        return c >= '0' && c <= '9';
    }

    static boolean isLetter(int c) {
        return (c | 32) >= 'a' && (c | 32) <= 'z';
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }

    int length() {
        return points.length;
    }

    /** The code point so far ahead, even if it is white space or in a comment. */
    int raw(int ahead) {
        return at + ahead < points.length ? points[at + ahead] : END;
    }

    int takeRaw() {
        int c = raw(0);
        at++;
        return c;
    }

    /** The next code point that counts. */
    int peek() {
        if (has(Pattern.COMMENTS)) skipComments();
        return raw(0);
    }

    int take() {
        peek();
        return takeRaw();
    }

    boolean accept(int c) {
        if (peek() != c) return false;
        at++;
        return true;
    }

    private void skipComments() {
        boolean inComment = false;
        for (int c = raw(0); c != END; c = raw(0)) {
            if (c == '#') inComment = true;
            else if (has(Pattern.UNIX_LINES) ? c == '\n' : Anchor.isTerminator(c)) inComment = false;
            if (!inComment && c != ' ' && (c < '\t' || c > '\r')) return;
            at++;
        }
    }

    /** What stands before the next closing brace, which is read too. */
    String takeUntilBrace(String unclosed) {
        int begin = at;
        while (peek() != '}' && peek() != END) at++;
        if (take() == END) throw error(unclosed);
        return new String(points, begin, at - 1 - begin);
    }

    /** The name of a group, and the '>' after it. */
    String takeGroupName() {
        int c = take();
        if (!isLetter(c)) throw error("capturing group name does not start with a Latin letter");
        StringBuilder name = new StringBuilder();
        for (; isLetter(c) || isDigit(c); c = take()) name.append((char) c);
        if (c != '>') throw error("named capturing group is missing trailing '>'");
        return name.toString();
    }

    /** Whether anything from this index on is a surrogate, or takes two. */
    boolean hasWideFrom(int index) {
        for (int i = index; i < points.length; i++) {
            if (!CharSet.isNarrow(points[i])) return true;
        }
        return false;
    }

    PatternSyntaxException error(String description) {
        return new PatternSyntaxException(description, original, at - 1);
    }
}
