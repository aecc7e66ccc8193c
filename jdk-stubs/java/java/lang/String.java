package java.lang;

import java.io.Serializable;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.Formatter;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import jdk.internal.vm.Text;

/**
 * Immutable text, a sequence of UTF-16 chars.
 *
 * <p>Where every char is below 256, each takes one byte and the coder is 0. Otherwise each takes two, low byte first,
 * and the coder is 1. So equal strings have equal bytes, and shifting by the coder turns chars into bytes.
 */
public final class String implements Serializable, Comparable<String>, CharSequence {
    public static final Comparator<String> CASE_INSENSITIVE_ORDER = new IgnoringCase();

    final byte[] value;
    final byte coder;
    private int hash;

    private static final class IgnoringCase implements Comparator<String>, Serializable {
        public int compare(String first, String second) {
            return first.compareToIgnoreCase(second);
        }
    }

    private String(byte[] value, byte coder) {
        this.value = value;
        this.coder = coder;
    }

    public String() {
        this("");
    }

    public String(String original) {
        this(original.value, original.coder);
    }

    public String(StringBuilder builder) {
        this(builder.toString());
    }

    public String(StringBuffer buffer) {
        this(buffer.toString());
    }

    public String(char[] chars) {
        this(valueOf(chars));
    }

    public String(char[] chars, int offset, int count) {
        this(valueOf(chars, offset, count));
    }

    public String(int[] codePoints, int offset, int count) {
        this(Strings.ofCodePoints(codePoints, offset, count));
    }

    public String(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public String(byte[] bytes, int offset, int length) {
        this(Strings.decode(bytes, offset, length, Text.defaultEncoding));
    }

    public String(byte[] bytes, Charset charset) {
        this(bytes, 0, bytes.length, charset);
    }

    public String(byte[] bytes, int offset, int length, Charset charset) {
        this(Strings.decode(bytes, offset, length, Strings.encoding(charset)));
    }

    public String(byte[] bytes, String charset) throws UnsupportedEncodingException {
        this(bytes, Strings.charset(charset));
    }

    public String(byte[] bytes, int offset, int length, String charset) throws UnsupportedEncodingException {
        this(bytes, offset, length, Strings.charset(charset));
    }

    public int length() {
        return value.length >> coder;
    }

    public boolean isEmpty() {
        return value.length == 0;
    }

    public char charAt(int index) {
        byte[] bytes = value;
        return coder == 0 && index >= 0 && index < bytes.length ? (char) (bytes[index] & 0xFF) : wideCharAt(index);
    }

    private char wideCharAt(int index) {
        if (coder == 0) throw new StringIndexOutOfBoundsException(index);
        if (index < 0 || index >= length()) throw badIndex(index, length());
        return wideChar(value, index);
    }

    static char wideChar(byte[] bytes, int index) {
        return (char) (bytes[2 * index] & 0xFF | bytes[2 * index + 1] << 8);
    }

    public int codePointAt(int index) {
        if (index < 0 || index >= length()) throw badIndex(index, length());
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        if (index < 1 || index > length()) throw new StringIndexOutOfBoundsException(index);
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int begin, int end) {
        return Character.codePointCount(this, begin, end);
    }

    public int offsetByCodePoints(int index, int offset) {
        return Character.offsetByCodePoints(this, index, offset);
    }

    public void getChars(int begin, int end, char[] into, int at) {
        checkRange(begin, end);
        checkSpan(at, end - begin, into.length);
        Text.getChars(value, coder, begin, end, into, at);
    }

    public char[] toCharArray() {
        char[] chars = new char[length()];
        Text.getChars(value, coder, 0, chars.length, chars, 0);
        return chars;
    }

    public byte[] getBytes() {
        return Text.encode(this, Text.defaultEncoding);
    }

    public byte[] getBytes(Charset charset) {
        return Text.encode(this, Strings.encoding(charset));
    }

    public byte[] getBytes(String charset) throws UnsupportedEncodingException {
        return getBytes(Strings.charset(charset));
    }

    public int hashCode() {
        int known = hash;
        return known != 0 ? known : (hash = Text.hash(this));
    }

    public boolean equals(Object other) {
        return this == other || other instanceof String && Text.equal(this, (String) other);
    }

    public boolean contentEquals(CharSequence other) {
        return equals(other.toString());
    }

    public boolean contentEquals(StringBuffer other) {
        return equals(other.toString());
    }

    public boolean equalsIgnoreCase(String other) {
        return other != null && length() == other.length() && compareToIgnoreCase(other) == 0;
    }

    public int compareTo(String other) {
        return Text.compare(this, other);
    }

    public int compareToIgnoreCase(String other) {
        return Strings.compareIgnoringCase(this, other);
    }

    public boolean regionMatches(int offset, String other, int otherOffset, int length) {
        return regionMatches(false, offset, other, otherOffset, length);
    }

    public boolean regionMatches(boolean ignoreCase, int offset, String other, int otherOffset, int length) {
        if ((offset | otherOffset) < 0) return false;
        if (length > length() - offset || length > other.length() - otherOffset) return false;
        if (length <= 0) return true;
        String part = other.substring(otherOffset, otherOffset + length);
        return ignoreCase ? part.equalsIgnoreCase(substring(offset, offset + length)) : startsWith(part, offset);
    }

    public boolean startsWith(String prefix) {
        return Text.holdsAt(this, prefix, 0);
    }

    public boolean startsWith(String prefix, int offset) {
        return Text.holdsAt(this, prefix, offset);
    }

    public boolean endsWith(String suffix) {
        return Text.holdsAt(this, suffix, length() - suffix.length());
    }

    public boolean contains(CharSequence part) {
        return indexOf(part.toString()) >= 0;
    }

    public int indexOf(int codePoint) {
        return indexOf(codePoint, 0);
    }

    public int indexOf(int codePoint, int from) {
        if (codePoint >>> 16 == 0) return Text.indexOfChar(this, (char) codePoint, from);
        return Character.isValidCodePoint(codePoint) ? indexOf(Character.toString(codePoint), from) : -1;
    }

    public int indexOf(int codePoint, int begin, int end) {
        int index = substring(begin, end).indexOf(codePoint);
        return index < 0 ? -1 : begin + index;
    }

    public int indexOf(String part, int begin, int end) {
        checkRange(begin, end);
        return Text.indexOf(value, coder, end, part, begin);
    }

    public int indexOf(String part) {
        return indexOf(part, 0);
    }

    public int indexOf(String part, int from) {
        return Text.indexOf(value, coder, length(), part, from);
    }

    public int lastIndexOf(int codePoint) {
        return lastIndexOf(codePoint, length());
    }

    public int lastIndexOf(int codePoint, int from) {
        return Character.isValidCodePoint(codePoint) ? lastIndexOf(Character.toString(codePoint), from) : -1;
    }

    public int lastIndexOf(String part) {
        return lastIndexOf(part, length());
    }

    public int lastIndexOf(String part, int from) {
        return Text.lastIndexOf(value, coder, length(), part, from);
    }

    public String substring(int begin) {
        return substring(begin, length());
    }

    public String substring(int begin, int end) {
        checkRange(begin, end);
        return begin == end ? "" : end - begin == length() ? this : Text.slice(value, coder, begin, end);
    }

    public CharSequence subSequence(int begin, int end) {
        return substring(begin, end);
    }

    public String concat(String other) {
        return other.isEmpty() ? this : Text.concat(this, other);
    }

    public String repeat(int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        if (count == 1) return this;
        long size = (long) value.length * count;
        if (size == 0) return "";
        if (size != (int) size) throw new OutOfMemoryError("Required length exceeds implementation limit");
        byte[] bytes = new byte[(int) size];
        System.arraycopy(value, 0, bytes, 0, value.length);
        for (long done = value.length; done < size; done *= 2) {
            System.arraycopy(bytes, 0, bytes, (int) done, (int) Math.min(done, size - done));
        }
        return new String(bytes, coder);
    }

    public String replace(char target, char replacement) {
        return target == replacement ? this : Text.replace(this, valueOf(target), valueOf(replacement));
    }

    public String replace(CharSequence target, CharSequence replacement) {
        String from = target.toString(), to = replacement.toString();
        if (!from.isEmpty()) return Text.replace(this, from, to);
        StringBuilder result = new StringBuilder(to);
        for (int i = 0; i < length(); i++) result.append(charAt(i)).append(to);
        return result.toString();
    }

    public boolean matches(String regex) {
        return Pattern.matches(regex, this);
    }

    public String replaceAll(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceAll(replacement);
    }

    public String replaceFirst(String regex, String replacement) {
        return Pattern.compile(regex).matcher(this).replaceFirst(replacement);
    }

    public String[] split(String regex) {
        return split(regex, 0);
    }

    public String[] split(String regex, int limit) {
        return Splitter.split(this, regex, limit);
    }

    public static String join(CharSequence delimiter, CharSequence... parts) {
        return join(delimiter, java.util.Arrays.asList(parts));
    }

    public static String join(CharSequence delimiter, Iterable<? extends CharSequence> parts) {
        String between = delimiter.toString(), before = "";
        StringBuilder result = new StringBuilder();
        for (CharSequence part : parts) {
            result.append(before).append(valueOf(part));
            before = between;
        }
        return result.toString();
    }

    public String toLowerCase() {
        return Text.toLowerCase(this);
    }

    public String toUpperCase() {
        return Text.toUpperCase(this);
    }

    /** No locale of this library has case rules of its own. */
    public String toLowerCase(Locale locale) {
        Objects.requireNonNull(locale);
        return toLowerCase();
    }

    public String toUpperCase(Locale locale) {
        Objects.requireNonNull(locale);
        return toUpperCase();
    }

    public String trim() {
        int begin = 0, end = length();
        while (begin < end && charAt(begin) <= ' ') begin++;
        while (begin < end && charAt(end - 1) <= ' ') end--;
        return substring(begin, end);
    }

    public String strip() {
        return stripLeading().stripTrailing();
    }

    public String stripLeading() {
        return substring(leadingSpace());
    }

    public String stripTrailing() {
        int end = length();
        while (end > 0 && Character.isWhitespace(charAt(end - 1))) end--;
        return substring(0, end);
    }

    public boolean isBlank() {
        return leadingSpace() == length();
    }

    int leadingSpace() {
        int count = 0;
        while (count < length() && Character.isWhitespace(charAt(count))) count++;
        return count;
    }

    public String indent(int columns) {
        return TextBlocks.indent(this, columns);
    }

    public Stream<String> lines() {
        return TextBlocks.lines(this).stream();
    }

    public String stripIndent() {
        return TextBlocks.stripIndent(this);
    }

    public String translateEscapes() {
        return TextBlocks.translateEscapes(this);
    }

    public <R> R transform(Function<? super String, ? extends R> function) {
        return function.apply(this);
    }

    public static String format(String format, Object... arguments) {
        return new Formatter().format(format, arguments).toString();
    }

    public static String format(Locale locale, String format, Object... arguments) {
        return new Formatter().format(locale, format, arguments).toString();
    }

    public String formatted(Object... arguments) {
        return format(this, arguments);
    }

    public native String intern();

    public String toString() {
        return this;
    }

    public static String valueOf(Object object) {
        return object == null ? "null" : object.toString();
    }

    public static String valueOf(char[] chars) {
        return Text.fromChars(chars, 0, chars.length);
    }

    public static String valueOf(char[] chars, int offset, int count) {
        checkSpan(offset, count, chars.length);
        return Text.fromChars(chars, offset, count);
    }

    public static String copyValueOf(char[] chars) {
        return valueOf(chars);
    }

    public static String copyValueOf(char[] chars, int offset, int count) {
        return valueOf(chars, offset, count);
    }

    public static String valueOf(boolean truth) {
        return truth ? "true" : "false";
    }

    public static String valueOf(char c) {
        if (c < 256) return new String(new byte[] {(byte) c}, (byte) 0);
        return new String(new byte[] {(byte) c, (byte) (c >> 8)}, (byte) 1);
    }

    public static String valueOf(int number) {
        return Text.ofLong(number);
    }

    public static String valueOf(long number) {
        return Text.ofLong(number);
    }

    public static String valueOf(float number) {
        return Text.ofFloat(number);
    }

    public static String valueOf(double number) {
        return Text.ofDouble(number);
    }

    private void checkRange(int begin, int end) {
        if (begin < 0 || begin > end || end > length()) throw badRange(begin, end);
    }

    private StringIndexOutOfBoundsException badRange(int begin, int end) {
        return new StringIndexOutOfBoundsException("begin " + begin + ", end " + end + ", length " + length());
    }

    static void checkSpan(int offset, int count, int length) {
        if ((offset | count) < 0 || offset > length - count) {
            throw new StringIndexOutOfBoundsException("offset " + offset + ", count " + count + ", length " + length);
        }
    }

    static StringIndexOutOfBoundsException badIndex(int index, int length) {
        return new StringIndexOutOfBoundsException("index " + index + ", length " + length);
    }
}
