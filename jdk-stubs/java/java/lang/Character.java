package java.lang;

import java.io.Serializable;
import jdk.internal.vm.Text;

/** A char as an object, and the classes of characters. ASCII is decided here; the rest by the VM's Unicode tables. */
public final class Character implements Serializable, Comparable<Character> {
    public static final char MIN_VALUE = 0, MAX_VALUE = 0xFFFF, MIN_SURROGATE = 0xD800, MAX_SURROGATE = 0xDFFF;
    public static final char MIN_HIGH_SURROGATE = 0xD800, MAX_HIGH_SURROGATE = 0xDBFF;
    public static final char MIN_LOW_SURROGATE = 0xDC00, MAX_LOW_SURROGATE = 0xDFFF;
    public static final int MIN_CODE_POINT = 0, MIN_SUPPLEMENTARY_CODE_POINT = 0x10000, MAX_CODE_POINT = 0x10FFFF;
    public static final int MIN_RADIX = 2, MAX_RADIX = 36, SIZE = 16, BYTES = 2;
    public static final byte UNASSIGNED = 0, UPPERCASE_LETTER = 1, LOWERCASE_LETTER = 2, TITLECASE_LETTER = 3,
            MODIFIER_LETTER = 4, OTHER_LETTER = 5, NON_SPACING_MARK = 6, ENCLOSING_MARK = 7,
            COMBINING_SPACING_MARK = 8, DECIMAL_DIGIT_NUMBER = 9, LETTER_NUMBER = 10, OTHER_NUMBER = 11,
            SPACE_SEPARATOR = 12, LINE_SEPARATOR = 13, PARAGRAPH_SEPARATOR = 14, CONTROL = 15, FORMAT = 16,
            PRIVATE_USE = 18, SURROGATE = 19, DASH_PUNCTUATION = 20, START_PUNCTUATION = 21, END_PUNCTUATION = 22,
            CONNECTOR_PUNCTUATION = 23, OTHER_PUNCTUATION = 24, MATH_SYMBOL = 25, CURRENCY_SYMBOL = 26,
            MODIFIER_SYMBOL = 27, OTHER_SYMBOL = 28, INITIAL_QUOTE_PUNCTUATION = 29, FINAL_QUOTE_PUNCTUATION = 30;
    public static final Class<Character> TYPE = Class.primitive("char");

    private final char value;

    /** Boxing an ASCII char always gives the same object (JLS 5.1.7). */
    private static final class Cache {
        static final Character[] BOXES = new Character[128];

        static {
            for (char c = 0; c < 128; c++) BOXES[c] = new Character(c);
        }
    }

    public Character(char value) {
        this.value = value;
    }

    public static Character valueOf(char c) {
        return c < 128 ? Cache.BOXES[c] : new Character(c);
    }

    public char charValue() {
        return value;
    }

    public int hashCode() {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Character && value == ((Character) other).value;
    }

    public int compareTo(Character other) {
        return value - other.value;
    }

    public String toString() {
        return String.valueOf(value);
    }

    public static int hashCode(char c) {
        return c;
    }

    public static int compare(char a, char b) {
        return a - b;
    }

    public static String toString(char c) {
        return String.valueOf(c);
    }

    public static String toString(int codePoint) {
        return String.valueOf(toChars(codePoint));
    }

    public static boolean isTitleCase(char c) {
        return isTitleCase((int) c);
    }

    public static boolean isTitleCase(int c) {
        return getType(c) == TITLECASE_LETTER;
    }

    @Deprecated
    public static boolean isSpace(char c) {
        return " \t\n\f\r".indexOf(c) >= 0;
    }

    public static int getType(char c) {
        return getType((int) c);
    }

    public static int getType(int c) {
        return Text.category(c);
    }

    public static boolean isDigit(char c) {
        return isDigit((int) c);
    }

    public static boolean isDigit(int c) {
        return c < 128 ? c >= '0' && c <= '9' : getType(c) == DECIMAL_DIGIT_NUMBER;
    }

    public static boolean isLetter(char c) {
        return isLetter((int) c);
    }

    public static boolean isLetter(int c) {
        return c < 128 ? (c | 32) >= 'a' && (c | 32) <= 'z' : isIn(c, UPPERCASE_LETTER, OTHER_LETTER);
    }

    public static boolean isLetterOrDigit(char c) {
        return isLetterOrDigit((int) c);
    }

    public static boolean isLetterOrDigit(int c) {
        return isLetter(c) || isDigit(c);
    }

    public static boolean isAlphabetic(int c) {
        return Text.isAlphabetic(c);
    }

    public static boolean isUpperCase(char c) {
        return isUpperCase((int) c);
    }

    public static boolean isUpperCase(int c) {
        return c < 128 ? c >= 'A' && c <= 'Z' : Text.isUppercase(c);
    }

    public static boolean isLowerCase(char c) {
        return isLowerCase((int) c);
    }

    public static boolean isLowerCase(int c) {
        return c < 128 ? c >= 'a' && c <= 'z' : Text.isLowercase(c);
    }

    public static boolean isSpaceChar(char c) {
        return isSpaceChar((int) c);
    }

    public static boolean isSpaceChar(int c) {
        return isIn(c, SPACE_SEPARATOR, PARAGRAPH_SEPARATOR);
    }

    public static boolean isWhitespace(char c) {
        return isWhitespace((int) c);
    }

    public static boolean isWhitespace(int c) {
        if (c < 128) return c <= ' ' && (c >= 0x1C || c >= '\t' && c <= '\r');
        // The three spaces that forbid a line break do not count.
        return c != 0xA0 && c != 0x2007 && c != 0x202F && isSpaceChar(c);
    }

    public static boolean isISOControl(char c) {
        return isISOControl((int) c);
    }

    public static boolean isISOControl(int c) {
        return getType(c) == CONTROL;
    }

    public static boolean isDefined(char c) {
        return isDefined((int) c);
    }

    public static boolean isDefined(int c) {
        return getType(c) != UNASSIGNED;
    }

    public static boolean isIdentifierIgnorable(char c) {
        return isIdentifierIgnorable((int) c);
    }

    public static boolean isIdentifierIgnorable(int c) {
        return getType(c) == FORMAT || isISOControl(c) && !isWhitespace(c);
    }

    public static boolean isJavaIdentifierStart(char c) {
        return isJavaIdentifierStart((int) c);
    }

    public static boolean isJavaIdentifierStart(int c) {
        int type = getType(c);
        return isLetter(c) || type == LETTER_NUMBER || type == CURRENCY_SYMBOL || type == CONNECTOR_PUNCTUATION;
    }

    public static boolean isJavaIdentifierPart(char c) {
        return isJavaIdentifierPart((int) c);
    }

    public static boolean isJavaIdentifierPart(int c) {
        return isJavaIdentifierStart(c) || isIdentifierIgnorable(c) || getType(c) == NON_SPACING_MARK
                || isIn(c, COMBINING_SPACING_MARK, DECIMAL_DIGIT_NUMBER);
    }

    public static boolean isUnicodeIdentifierStart(char c) {
        return isUnicodeIdentifierStart((int) c);
    }

    public static boolean isUnicodeIdentifierStart(int c) {
        return isLetter(c) || getType(c) == LETTER_NUMBER || CharacterRanges.contain(CharacterRanges.OTHER_ID_START, c);
    }

    public static boolean isUnicodeIdentifierPart(char c) {
        return isUnicodeIdentifierPart((int) c);
    }

    public static boolean isUnicodeIdentifierPart(int c) {
        return isUnicodeIdentifierStart(c) || isJavaIdentifierPart(c) && getType(c) != CURRENCY_SYMBOL
                || CharacterRanges.contain(CharacterRanges.OTHER_ID_CONTINUE, c);
    }

    public static boolean isIdeographic(int c) {
        return CharacterRanges.contain(CharacterRanges.IDEOGRAPHIC, c);
    }

    public static boolean isMirrored(char c) {
        return isMirrored((int) c);
    }

    public static boolean isMirrored(int c) {
        return CharacterRanges.contain(CharacterRanges.MIRRORED, c);
    }

    private static boolean isIn(int c, int firstType, int lastType) {
        int type = getType(c);
        return type >= firstType && type <= lastType;
    }

    public static char toUpperCase(char c) {
        return (char) toUpperCase((int) c);
    }

    public static int toUpperCase(int c) {
        return c < 'a' ? c : c <= 'z' ? c - 32 : Text.upperCaseOf(c);
    }

    public static char toLowerCase(char c) {
        return (char) toLowerCase((int) c);
    }

    public static int toLowerCase(int c) {
        return c >= 128 ? Text.lowerCaseOf(c) : c >= 'A' && c <= 'Z' ? c + 32 : c;
    }

    public static char toTitleCase(char c) {
        return (char) toTitleCase((int) c);
    }

    public static int toTitleCase(int c) {
        // Georgian words start with no capital; and four digraphs have a title form right after their capital one.
        if (c >= 0x10D0 && c <= 0x10FF) return c;
        int upper = toUpperCase(c);
        return upper >= 0x1C4 && upper <= 0x1F1 && isTitleCase(upper + 1) ? upper + 1 : upper;
    }

    public static char reverseBytes(char c) {
        return (char) (c << 8 | c >> 8);
    }

    public static int digit(char c, int radix) {
        return digit((int) c, radix);
    }

    public static int digit(int c, int radix) {
        int digit = c >= '0' && c <= '9' ? c - '0' : otherDigit(c);
        return digit < radix && radix >= MIN_RADIX && radix <= MAX_RADIX ? digit : -1;
    }

    private static int otherDigit(int c) {
        // The fullwidth forms repeat ASCII at a fixed distance.
        int letter = (c >= 0xFF21 && c <= 0xFF5A ? c - 0xFEE0 : c) | 32;
        if (letter >= 'a' && letter <= 'z') return letter - 'a' + 10;
        if (!isDigit(c)) return -1;
        // Unicode lays out every set of decimal digits in order, from zero.
        int zero = c;
        while (isDigit(zero - 1)) zero--;
        return (c - zero) % 10;
    }

    public static int getNumericValue(char c) {
        return getNumericValue((int) c);
    }

    public static int getNumericValue(int c) {
        int digit = digit(c, MAX_RADIX);
        if (c < 128) return digit;
        if (isIn(c, LETTER_NUMBER, OTHER_NUMBER) || CharacterRanges.contain(CharacterRanges.OTHER_NUMERALS, c)) {
            String what = "the numeric value of " + toString(c);
            throw new UnsupportedOperationException(what + " needs a JDK: run with --jdk");
        }
        return digit;
    }

    public static char forDigit(int digit, int radix) {
        if (digit < 0 || digit >= radix || radix < MIN_RADIX || radix > MAX_RADIX) return '\0';
        return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10);
    }

    public static boolean isValidCodePoint(int c) {
        return c >= 0 && c <= MAX_CODE_POINT;
    }

    public static boolean isBmpCodePoint(int c) {
        return c == (char) c;
    }

    public static boolean isSupplementaryCodePoint(int c) {
        return c > MAX_VALUE && c <= MAX_CODE_POINT;
    }

    public static boolean isSurrogate(char c) {
        return (c & 0xF800) == MIN_SURROGATE;
    }

    public static boolean isHighSurrogate(char c) {
        return (c & 0xFC00) == MIN_HIGH_SURROGATE;
    }

    public static boolean isLowSurrogate(char c) {
        return (c & 0xFC00) == MIN_LOW_SURROGATE;
    }

    public static boolean isSurrogatePair(char high, char low) {
        return isHighSurrogate(high) && isLowSurrogate(low);
    }

    public static int charCount(int c) {
        return c > MAX_VALUE ? 2 : 1;
    }

    public static int toCodePoint(char high, char low) {
        return MIN_SUPPLEMENTARY_CODE_POINT + (high - MIN_HIGH_SURROGATE << 10) + low - MIN_LOW_SURROGATE;
    }

    public static char highSurrogate(int c) {
        return (char) (MIN_HIGH_SURROGATE + (c - MIN_SUPPLEMENTARY_CODE_POINT >> 10));
    }

    public static char lowSurrogate(int c) {
        return (char) (MIN_LOW_SURROGATE + (c & 0x3FF));
    }

    public static char[] toChars(int c) {
        if (isBmpCodePoint(c)) return new char[] {(char) c};
        if (isValidCodePoint(c)) return new char[] {highSurrogate(c), lowSurrogate(c)};
        throw new IllegalArgumentException(String.format("Not a valid Unicode code point: 0x%X", c));
    }

    public static int codePointAt(char[] chars, int index) {
        return codePointIn(chars, index, chars.length);
    }

    public static int codePointAt(char[] chars, int index, int limit) {
        if (index >= limit || limit < 0 || limit > chars.length) throw new IndexOutOfBoundsException();
        return codePointIn(chars, index, limit);
    }

    private static int codePointIn(char[] chars, int index, int limit) {
        boolean pair = index + 1 < limit && isSurrogatePair(chars[index], chars[index + 1]);
        return pair ? toCodePoint(chars[index], chars[index + 1]) : chars[index];
    }

    public static int codePointBefore(char[] chars, int index) {
        char c = chars[index - 1];
        return index > 1 && isSurrogatePair(chars[index - 2], c) ? toCodePoint(chars[index - 2], c) : c;
    }

    public static int codePointCount(char[] chars, int offset, int count) {
        if ((offset | count) < 0 || count > chars.length - offset) throw new IndexOutOfBoundsException();
        return codePointCount(new String(chars, offset, count), 0, count);
    }

    public static int toChars(int c, char[] into, int at) {
        char[] chars = toChars(c);
        for (int i = chars.length - 1; i >= 0; i--) into[at + i] = chars[i];
        return chars.length;
    }

    public static int codePointAt(CharSequence text, int index) {
        char c = text.charAt(index);
        boolean pair = isHighSurrogate(c) && index + 1 < text.length() && isLowSurrogate(text.charAt(index + 1));
        return pair ? toCodePoint(c, text.charAt(index + 1)) : c;
    }

    public static int codePointBefore(CharSequence text, int index) {
        char c = text.charAt(index - 1);
        return index > 1 && isSurrogatePair(text.charAt(index - 2), c) ? codePointAt(text, index - 2) : c;
    }

    public static int codePointCount(CharSequence text, int begin, int end) {
        if (begin < 0 || begin > end || end > text.length()) throw new IndexOutOfBoundsException();
        int count = 0;
        for (int i = begin; i < end; i += charCount(codePointAt(text, i))) count++;
        return count;
    }

    public static int offsetByCodePoints(CharSequence text, int index, int offset) {
        if (index < 0 || index > text.length()) throw new IndexOutOfBoundsException();
        for (; offset > 0 && index < text.length(); offset--) index += charCount(codePointAt(text, index));
        for (; offset < 0 && index > 0; offset++) index -= charCount(codePointBefore(text, index));
        if (offset != 0) throw new IndexOutOfBoundsException();
        return index;
    }
}
