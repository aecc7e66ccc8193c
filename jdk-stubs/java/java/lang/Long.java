package java.lang;

import jdk.internal.vm.Text;

/** A long as an object. */
public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = 1L << 63, MAX_VALUE = ~MIN_VALUE;
    public static final int SIZE = 64, BYTES = 8;
    public static final Class<Long> TYPE = Class.primitive("long");

    private final long value;

    /** Boxing a small value always gives the same object (JLS 5.1.7). */
    private static final class Cache {
        static final Long[] BOXES = new Long[256];

        static {
            for (int i = 0; i < 256; i++) BOXES[i] = new Long(i - 128);
        }
    }

    public Long(long value) {
        this.value = value;
    }

    public Long(String text) {
        value = parseLong(text);
    }

    public static Long valueOf(long value) {
        return value >= -128 && value <= 127 ? Cache.BOXES[(int) value + 128] : new Long(value);
    }

    public static Long valueOf(String text) {
        return valueOf(parseLong(text));
    }

    public static Long valueOf(String text, int radix) {
        return valueOf(parseLong(text, radix));
    }

    public static long parseLong(String text) {
        return parseLong(text, 10);
    }

    public static String toString(long value) {
        return Text.ofLong(value);
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return toString(value);
    }

    public boolean equals(Object other) {
        return other instanceof Long && value == ((Long) other).value;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public int compareTo(Long other) {
        return compare(value, other.value);
    }

    public static int compare(long a, long b) {
        return a < b ? -1 : a == b ? 0 : 1;
    }

    public static long sum(long a, long b) {
        return a + b;
    }

    public static long max(long a, long b) {
        return Math.max(a, b);
    }

    public static long min(long a, long b) {
        return Math.min(a, b);
    }

    public static long parseLong(String text, int radix) {
        return Digits.parse(text, radix, MIN_VALUE);
    }

    public static long parseLong(CharSequence text, int begin, int end, int radix) {
        return Digits.parse(text, begin, end, radix, MIN_VALUE);
    }

    public static long parseUnsignedLong(String text) {
        return parseUnsignedLong(text, 10);
    }

    public static long parseUnsignedLong(String text, int radix) {
        return Digits.parseUnsigned(text, radix, -1, "long");
    }

    public static Long decode(String text) {
        return Digits.decode(text, MIN_VALUE);
    }

    public static Long getLong(String property) {
        return getLong(property, null);
    }

    public static Long getLong(String property, long otherwise) {
        return getLong(property, valueOf(otherwise));
    }

    public static Long getLong(String property, Long otherwise) {
        String text = property == null || property.isEmpty() ? null : System.getProperty(property);
        try {
            return text == null ? otherwise : decode(text);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }

    public static String toString(long value, int radix) {
        return Digits.signed(value, radix);
    }

    public static String toUnsignedString(long value) {
        return toUnsignedString(value, 10);
    }

    public static String toUnsignedString(long value, int radix) {
        return Digits.unsigned(value, radix);
    }

    public static String toHexString(long value) {
        return toUnsignedString(value, 16);
    }

    public static String toOctalString(long value) {
        return toUnsignedString(value, 8);
    }

    public static String toBinaryString(long value) {
        return toUnsignedString(value, 2);
    }

    public static int compareUnsigned(long a, long b) {
        return compare(a ^ MIN_VALUE, b ^ MIN_VALUE);
    }

    public static int hashCode(long value) {
        return (int) (value ^ value >>> 32);
    }

    public static long divideUnsigned(long dividend, long divisor) {
        if (divisor < 0) return compareUnsigned(dividend, divisor) < 0 ? 0 : 1;
        // Halving makes the dividend positive, and leaves the quotient at most one too small.
        long quotient = (dividend >>> 1) / divisor << 1;
        return compareUnsigned(dividend - quotient * divisor, divisor) < 0 ? quotient : quotient + 1;
    }

    public static native int bitCount(long value);

    public static native int numberOfLeadingZeros(long value);

    public static native int numberOfTrailingZeros(long value);

    public static native long reverse(long value);

    public static native long reverseBytes(long value);

    public static long remainderUnsigned(long dividend, long divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    public static long highestOneBit(long value) {
        return value == 0 ? 0 : 1L << 63 - numberOfLeadingZeros(value);
    }

    public static long lowestOneBit(long value) {
        return value & -value;
    }

    public static long rotateLeft(long value, int distance) {
        return value << distance | value >>> 64 - distance;
    }

    public static long rotateRight(long value, int distance) {
        return value >>> distance | value << 64 - distance;
    }

    public static int signum(long value) {
        return compare(value, 0);
    }
}
