package java.util;

/** Builds a text from parts with a delimiter between them, and a prefix and a suffix around them. */
public final class StringJoiner {
    private final String delimiter;
    private final String prefix;
    private final String suffix;
    private String emptyValue;
    /** The parts and their delimiters; null until there is a part. */
    private StringBuilder body;

    public StringJoiner(CharSequence delimiter) { this(delimiter, "", ""); }

    public StringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
        this.prefix = Objects.requireNonNull(prefix, "The prefix must not be null").toString();
        this.delimiter = Objects.requireNonNull(delimiter, "The delimiter must not be null").toString();
        this.suffix = Objects.requireNonNull(suffix, "The suffix must not be null").toString();
    }

    public StringJoiner setEmptyValue(CharSequence text) {
        emptyValue = Objects.requireNonNull(text, "The empty value must not be null").toString();
        return this;
    }

    public StringJoiner add(CharSequence part) {
        String text = String.valueOf(part);
        if (body == null) body = new StringBuilder();
        else body.append(delimiter);
        body.append(text);
        return this;
    }

    public StringJoiner merge(StringJoiner other) { return other.body == null ? this : add(other.body); }

    public int length() {
        if (body == null && emptyValue != null) return emptyValue.length();
        return prefix.length() + (body == null ? 0 : body.length()) + suffix.length();
    }

    public String toString() {
        if (body == null) return emptyValue != null ? emptyValue : prefix.concat(suffix);
        return prefix.concat(body.toString()).concat(suffix);
    }
}
