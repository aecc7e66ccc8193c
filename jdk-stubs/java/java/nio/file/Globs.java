package java.nio.file;

import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import jdk.internal.vm.PathSyntax;

/** Turns a glob into a regular expression. */
final class Globs {
    /** The separator, as an expression has it. */
    private static final String SEPARATOR = literal(PathSyntax.SEPARATOR);

    private final String glob;
    private final StringBuilder regex = new StringBuilder();
    private int position;

    private Globs(String glob) { this.glob = glob; }

    static PathMatcher matcher(String syntaxAndPattern) {
        int colon = syntaxAndPattern.indexOf(':');
        if (colon <= 0) throw new IllegalArgumentException();
        String syntax = syntaxAndPattern.substring(0, colon);
        String regex = syntaxAndPattern.substring(colon + 1);
        if (syntax.equalsIgnoreCase("glob")) {
            regex = new Globs(regex).translate();
        } else if (!syntax.equalsIgnoreCase("regex")) {
            throw new UnsupportedOperationException("Syntax '" + syntax + "' not recognized");
        }
        Pattern pattern = Pattern.compile(regex, PathSyntax.IS_WINDOWS
                ? Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE : 0);
        return path -> pattern.matcher(path.toString()).matches();
    }

    private static String literal(int c) { return "\\x{" + Integer.toHexString(c) + "}"; }

    private String translate() {
        boolean inGroup = false;
        while (position < glob.length()) {
            int c = next();
            if (c == '{' && inGroup) throw error("Cannot nest groups");
            switch (c) {
                case '*' -> regex.append(skip('*') ? ".*" : "[^" + SEPARATOR + "]*");
                case '?' -> regex.append("[^" + SEPARATOR + "]");
                case '/' -> regex.append(SEPARATOR);
                case '[' -> brackets();
                case '\\' -> escape();
                case '{' -> regex.append("(?:");
                case ',' -> regex.append(inGroup ? "|" : ",");
                case '}' -> regex.append(inGroup ? ")" : literal(c));
                default -> regex.append(literal(c));
            }
            if (c == '{' || c == '}') inGroup = c == '{';
        }
        if (inGroup) throw error("Missing '}");
        return regex.toString();
    }

    private void escape() {
        if (position == glob.length()) throw error("No character to escape");
        regex.append(literal(next()));
    }

    /** Inside, only a leading exclamation mark and a hyphen between two characters are special. */
    private void brackets() {
        regex.append("(?!" + SEPARATOR + ")").append(skip('!') ? "[^" : "[");
        if (skip('-')) regex.append(literal('-'));
        while (!skip(']')) {
            if (position == glob.length()) throw error("Missing ']");
            int first = next();
            if (first == '/' || first == PathSyntax.SEPARATOR) throw error("Explicit 'name separator' in class");
            if (first == '-') throw error("Invalid range");
            regex.append(literal(first));
            if (skip('-')) rangeFrom(first);
        }
        regex.append(']');
    }

    private void rangeFrom(int first) {
        if (position == glob.length()) throw new PatternSyntaxException("Missing ']", glob, position);
        if (glob.charAt(position) == ']') {
            regex.append(literal('-'));
            return;
        }
        int last = next();
        if (last < first) throw new PatternSyntaxException("Invalid range", glob, position - 3);
        regex.append('-').append(literal(last));
    }

    private int next() {
        int c = glob.codePointAt(position);
        position += Character.charCount(c);
        return c;
    }

    private boolean skip(char wanted) {
        if (position == glob.length() || glob.charAt(position) != wanted) return false;
        position++;
        return true;
    }

    private PatternSyntaxException error(String description) {
        return new PatternSyntaxException(description, glob, position - 1);
    }
}
