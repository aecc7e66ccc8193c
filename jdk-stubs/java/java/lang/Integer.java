package java.lang;

import jdk.internal.vm.Host;
import jdk.internal.vm.Text;

/** An int as an object. */
public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = 1 << 31, MAX_VALUE = ~MIN_VALUE;
    public static final int SIZE = 32, BYTES = 4;
    public static final Class<Integer> TYPE = Class.primitive("int");

    private final int value;

    /** Boxing a small value always gives the same object (JLS 5.1.7). */
    private static final class Cache {
        static final int HIGH = highest(Host.property("java.lang.Integer.IntegerCache.high"));
        static final Integer[] BOXES = new Integer[HIGH + 129];

        static {
            for (int i = 0; i < BOXES.length; i++) BOXES[i] = new Integer(i - 128);
        }

        /** -XX:AutoBoxCacheMax may raise the limit, as far as an array can be long. */
        private static int highest(String wanted) {
            if (wanted == null) return 127;
            try {
                return Math.min(Math.max(parseInt(wanted), 127), MAX_VALUE - 129);
            } catch (NumberFormatException notANumber) {
                return 127;
            }
        }
    }

    public Integer(int value) {
        this.value = value;
    }

    public Integer(String text) {
        value = parseInt(text);
    }

    public static Integer valueOf(int value) {
        return value >= -128 && value <= Cache.HIGH ? Cache.BOXES[value + 128] : new Integer(value);
    }

    public static Integer valueOf(String text) {
        return valueOf(parseInt(text));
    }

    public static Integer valueOf(String text, int radix) {
        return valueOf(parseInt(text, radix));
    }

    public static int parseInt(String text) {
        return parseInt(text, 10);
    }

    public static String toString(int value) {
        return Text.ofLong(value);
    }

    public int intValue() {
        return value;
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
        return other instanceof Integer && value == ((Integer) other).value;
    }

    public int hashCode() {
        return value;
    }

    public int compareTo(Integer other) {
        return compare(value, other.value);
    }

    public static int hashCode(int value) {
        return value;
    }

    public static int compare(int a, int b) {
        return a < b ? -1 : a == b ? 0 : 1;
    }

    public static int sum(int a, int b) {
        return a + b;
    }

    public static int max(int a, int b) {
        return Math.max(a, b);
    }

    public static int min(int a, int b) {
        return Math.min(a, b);
    }

    public static int parseInt(String text, int radix) {
        return (int) Digits.parse(text, radix, MIN_VALUE);
    }

    public static int parseInt(CharSequence text, int begin, int end, int radix) {
        return (int) Digits.parse(text, begin, end, radix, MIN_VALUE);
    }

    public static int parseUnsignedInt(String text) {
        return parseUnsignedInt(text, 10);
    }

    public static int parseUnsignedInt(String text, int radix) {
        return (int) Digits.parseUnsigned(text, radix, 0xFFFF_FFFFL, "int");
    }

    public static Integer decode(String text) {
        return (int) Digits.decode(text, MIN_VALUE);
    }

    public static Integer getInteger(String property) {
        return getInteger(property, null);
    }

    public static Integer getInteger(String property, int otherwise) {
        return getInteger(property, valueOf(otherwise));
    }

    public static Integer getInteger(String property, Integer otherwise) {
        String text = property == null || property.isEmpty() ? null : System.getProperty(property);
        try {
            return text == null ? otherwise : decode(text);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }

    public static String toString(int value, int radix) {
        return Digits.signed(value, radix);
    }

    public static String toUnsignedString(int value) {
        return toUnsignedString(value, 10);
    }

    public static String toUnsignedString(int value, int radix) {
        return Digits.unsigned(toUnsignedLong(value), radix);
    }

    public static String toHexString(int value) {
        return toUnsignedString(value, 16);
    }

    public static String toOctalString(int value) {
        return toUnsignedString(value, 8);
    }

    public static String toBinaryString(int value) {
        return toUnsignedString(value, 2);
    }

    public static int compareUnsigned(int a, int b) {
        return compare(a ^ MIN_VALUE, b ^ MIN_VALUE);
    }

    public static long toUnsignedLong(int value) {
        return value & 0xFFFF_FFFFL;
    }

    public static int divideUnsigned(int dividend, int divisor) {
        return (int) (toUnsignedLong(dividend) / toUnsignedLong(divisor));
    }

    public static int bitCount(int value) {
        return Long.bitCount(toUnsignedLong(value));
    }

    public static int numberOfLeadingZeros(int value) {
        return Long.numberOfLeadingZeros(toUnsignedLong(value)) - 32;
    }

    public static int numberOfTrailingZeros(int value) {
        return Long.numberOfTrailingZeros(value | 1L << 32);
    }

    public static int reverse(int value) {
        return (int) (Long.reverse(value) >> 32);
    }

    public static int reverseBytes(int value) {
        return (int) (Long.reverseBytes(value) >> 32);
    }

    public static int remainderUnsigned(int dividend, int divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    public static int highestOneBit(int value) {
        return value == 0 ? 0 : 1 << 31 - numberOfLeadingZeros(value);
    }

    public static int lowestOneBit(int value) {
        return value & -value;
    }

    public static int rotateLeft(int value, int distance) {
        return value << distance | value >>> 32 - distance;
    }

    public static int rotateRight(int value, int distance) {
        return value >>> distance | value << 32 - distance;
    }

    public static int signum(int value) {
        return compare(value, 0);
    }
}
