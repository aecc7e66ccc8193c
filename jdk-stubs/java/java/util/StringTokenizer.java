package java.util;

/** Splits a text at any of some characters. */
public class StringTokenizer implements Enumeration<Object> {
    private final String text;
    private final boolean delimitersAreTokens;
    private String delimiters;
    private int position;

    public StringTokenizer(String text) { this(text, " \t\n\r\f"); }
    public StringTokenizer(String text, String delimiters) { this(text, delimiters, false); }

    public StringTokenizer(String text, String delimiters, boolean delimitersAreTokens) {
        this.text = Objects.requireNonNull(text);
        this.delimiters = delimiters;
        this.delimitersAreTokens = delimitersAreTokens;
    }

    /** The end of the run of delimiters, or of other characters, that starts at an index. */
    private int endOfRun(int index, boolean ofDelimiters) {
        while (index < text.length()) {
            int character = text.codePointAt(index);
            if (delimiters.indexOf(character) >= 0 != ofDelimiters) break;
            index += Character.charCount(character);
        }
        return index;
    }

    private int tokenStart(int index) {
        Objects.requireNonNull(delimiters);
        return delimitersAreTokens ? index : endOfRun(index, true);
    }

    private int tokenEnd(int start) {
        int end = endOfRun(start, false);
        return end > start ? end : start + Character.charCount(text.codePointAt(start));
    }

    public boolean hasMoreTokens() { return tokenStart(position) < text.length(); }
    public boolean hasMoreElements() { return hasMoreTokens(); }
    public Object nextElement() { return nextToken(); }

    public String nextToken() {
        int start = tokenStart(position);
        position = start;
        if (start == text.length()) throw new NoSuchElementException();
        position = tokenEnd(start);
        return text.substring(start, position);
    }

    public String nextToken(String delimiters) {
        this.delimiters = delimiters;
        return nextToken();
    }

    public int countTokens() {
        int count = 0;
        for (int start = tokenStart(position); start < text.length(); start = tokenStart(tokenEnd(start))) count++;
        return count;
    }
}
