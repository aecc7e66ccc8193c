package jdk.internal.vm;

/** The tables of Unicode that only regular expressions need. */
public final class Unicode {
    private Unicode() {}

    /** A number that stands for the character's script. */
    public static native int scriptOf(int codePoint);

    /** The number of the script with this name or four-letter code, in any case; or -1. */
    public static native int scriptNamed(String name);

    /** How many chars the text's first extended grapheme cluster has (UAX #29). */
    public static native int firstGraphemeLength(String text);

    /** The text in normalization form C (UAX #15). */
    public static native String compose(String text);
}
