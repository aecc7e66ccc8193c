package java.lang;

import jdk.internal.vm.Text;

/** A short as an object. */
public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
    public static final int SIZE = 16, BYTES = 2;
    public static final Class<Short> TYPE = Class.primitive("short");

    private final short value;

    /** Boxing a small value always gives the same object (JLS 5.1.7). */
    private static final class Cache {
        static final Short[] BOXES = new Short[256];

        static {
            for (int i = 0; i < 256; i++) BOXES[i] = new Short((short) (i - 128));
        }
    }

    public Short(short value) {
        this.value = value;
    }

    public Short(String text) {
        value = parseShort(text);
    }

    public static Short valueOf(short value) {
        return value >= -128 && value <= 127 ? Cache.BOXES[value + 128] : new Short(value);
    }

    public static Short valueOf(String text) {
        return valueOf(parseShort(text));
    }

    public static Short valueOf(String text, int radix) {
        return valueOf(parseShort(text, radix));
    }

    public static short parseShort(String text) {
        return parseShort(text, 10);
    }

    public static String toString(short value) {
        return Text.ofLong(value);
    }

    public short shortValue() {
        return value;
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
        return other instanceof Short && value == ((Short) other).value;
    }

    public int hashCode() {
        return value;
    }

    public int compareTo(Short other) {
        return compare(value, other.value);
    }

    public static int hashCode(short value) {
        return value;
    }

    public static int compare(short a, short b) {
        return a - b;
    }

    public static short parseShort(String text, int radix) {
        int value = Integer.parseInt(text, radix);
        if (value == (short) value) return (short) value;
        throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
    }

    public static Short decode(String text) {
        int value = Integer.decode(text);
        if (value == (short) value) return (short) value;
        throw new NumberFormatException("Value " + value + " out of range from input " + text);
    }

    public static int toUnsignedInt(short value) {
        return value & 0xFFFF;
    }

    public static long toUnsignedLong(short value) {
        return value & 0xFFFF;
    }

    public static int compareUnsigned(short a, short b) {
        return toUnsignedInt(a) - toUnsignedInt(b);
    }

    public static short reverseBytes(short value) {
        return (short) (value << 8 | value >> 8 & 0xFF);
    }
}
