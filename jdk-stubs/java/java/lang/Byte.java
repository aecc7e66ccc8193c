package java.lang;

import jdk.internal.vm.Text;

/** A byte as an object. */
public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128, MAX_VALUE = 127;
    public static final int SIZE = 8, BYTES = 1;
    public static final Class<Byte> TYPE = Class.primitive("byte");

    private final byte value;

    /** Boxing a small value always gives the same object (JLS 5.1.7). */
    private static final class Cache {
        static final Byte[] BOXES = new Byte[256];

        static {
            for (int i = 0; i < 256; i++) BOXES[i] = new Byte((byte) (i - 128));
        }
    }

    public Byte(byte value) {
        this.value = value;
    }

    public Byte(String text) {
        value = parseByte(text);
    }

    public static Byte valueOf(byte value) {
        return Cache.BOXES[value + 128];
    }

    public static Byte valueOf(String text) {
        return valueOf(parseByte(text));
    }

    public static Byte valueOf(String text, int radix) {
        return valueOf(parseByte(text, radix));
    }

    public static byte parseByte(String text) {
        return parseByte(text, 10);
    }

    public static String toString(byte value) {
        return Text.ofLong(value);
    }

    public byte byteValue() {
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
        return other instanceof Byte && value == ((Byte) other).value;
    }

    public int hashCode() {
        return value;
    }

    public int compareTo(Byte other) {
        return compare(value, other.value);
    }

    public static int hashCode(byte value) {
        return value;
    }

    public static int compare(byte a, byte b) {
        return a - b;
    }

    public static byte parseByte(String text, int radix) {
        int value = Integer.parseInt(text, radix);
        if (value == (byte) value) return (byte) value;
        throw new NumberFormatException("Value out of range. Value:\"" + text + "\" Radix:" + radix);
    }

    public static Byte decode(String text) {
        int value = Integer.decode(text);
        if (value == (byte) value) return (byte) value;
        throw new NumberFormatException("Value " + value + " out of range from input " + text);
    }

    public static int toUnsignedInt(byte value) {
        return value & 0xFF;
    }

    public static long toUnsignedLong(byte value) {
        return value & 0xFF;
    }

    public static int compareUnsigned(byte a, byte b) {
        return toUnsignedInt(a) - toUnsignedInt(b);
    }
}
