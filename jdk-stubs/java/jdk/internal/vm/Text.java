package jdk.internal.vm;

/**
 * The loops over text that would be slow to interpret, and what needs Unicode's tables.
 *
 * <p>Callers check ranges first, so as to throw what their own contract names; a bad range that gets here is a plain
 * IndexOutOfBoundsException. A "value" with its "coder" is text as String keeps it: a byte for each char under coder 0,
 * and two, low byte first, under coder 1.
 */
public final class Text {
    /** The encodings that {@link #encode} and {@link #decode} know. */
    public static final int UTF_8 = 0, ISO_8859_1 = 1, US_ASCII = 2;

    /** The one for when none is named: UTF-8, unless -Dfile.encoding changes it before the program starts. */
    public static int defaultEncoding;

    private Text() {}

    /** The hash that String.hashCode specifies. */
    public static native int hash(String text);

    public static native boolean equal(String first, String second);

    /** The difference that String.compareTo specifies. */
    public static native int compare(String first, String second);

    /** The first index, from {@code from} on, at which the first {@code length} chars of the value hold the part. */
    public static native int indexOf(byte[] value, int coder, int length, String part, int from);

    /** The last index, up to {@code from}, at which the first {@code length} chars of the value hold the part. */
    public static native int lastIndexOf(byte[] value, int coder, int length, String part, int from);

    /** The first index of the char from {@code from} on, or -1. */
    public static native int indexOfChar(String text, char wanted, int from);

    /** Whether the text holds the part at this offset; false if it would not fit there. */
    public static native boolean holdsAt(String text, String part, int offset);

    /** A new string of the chars of the value from {@code begin} up to {@code end}, in Latin-1 if they allow it. */
    public static native String slice(byte[] value, int coder, int begin, int end);

    public static native String concat(String first, String second);

    /** The text with each occurrence of the target, which is not empty, replaced; the same string if there is none. */
    public static native String replace(String text, String target, String replacement);

    /** A new string of these chars. */
    public static native String fromChars(char[] chars, int offset, int count);

    /** Copies the chars of the value from {@code begin} up to {@code end} into the array. */
    public static native void getChars(byte[] value, int coder, int begin, int end, char[] into, int at);

    /** Copies {@code count} Latin-1 chars from the start of one value into a UTF-16 value, at char index {@code at}. */
    public static native void inflate(byte[] latin1, int count, byte[] utf16, int at);

    /** The text's bytes. A lone surrogate, or a character that the encoding lacks, becomes '?'. */
    public static native byte[] encode(String text, int encoding);

    /** The text of these bytes. What is malformed becomes U+FFFD. */
    public static native String decode(byte[] bytes, int offset, int length, int encoding);

    /** Unicode's full case mappings, without regard to a locale; the same string if nothing changes. */
    public static native String toUpperCase(String text);

    public static native String toLowerCase(String text);

    /** Unicode's simple, one-to-one case mappings. */
    public static native int upperCaseOf(int codePoint);

    public static native int lowerCaseOf(int codePoint);

    /** The general category, numbered as by Character.getType. */
    public static native int category(int codePoint);

    /** Unicode's derived properties Alphabetic, Uppercase and Lowercase. */
    public static native boolean isAlphabetic(int codePoint);

    public static native boolean isUppercase(int codePoint);

    public static native boolean isLowercase(int codePoint);

    /** The number in decimal. */
    public static native String ofLong(long value);

    /** Writes the number in decimal into a Latin-1 value, and returns the index that follows it. */
    public static native int putLong(long number, byte[] value, int at);

    /** What Double.toString specifies: the shortest decimal that tells this value from its neighbours. */
    public static native String ofDouble(double value);

    public static native String ofFloat(float value);

    /** What Double.parseDouble specifies, NumberFormatException included. */
    public static native double parseDouble(String text);

    public static native float parseFloat(String text);
}
