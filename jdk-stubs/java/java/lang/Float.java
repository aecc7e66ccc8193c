package java.lang;

import jdk.internal.vm.Text;

/** A float as an object. */
public final class Float extends Number implements Comparable<Float> {
    public static final float POSITIVE_INFINITY = 1 / 0f, NEGATIVE_INFINITY = -1 / 0f, NaN = 0 / 0f;
    public static final float MAX_VALUE = 0x1.fffffep127f, MIN_NORMAL = 0x1p-126f, MIN_VALUE = 0x1p-149f;
    public static final int MAX_EXPONENT = 127, MIN_EXPONENT = -126;
    public static final int SIZE = 32, BYTES = 4;
    public static final Class<Float> TYPE = Class.primitive("float");

    private final float value;

    public Float(float value) {
        this.value = value;
    }

    public Float(double value) {
        this.value = (float) value;
    }

    public Float(String text) {
        value = parseFloat(text);
    }

    public static Float valueOf(float value) {
        return new Float(value);
    }

    public static Float valueOf(String text) {
        return valueOf(parseFloat(text));
    }

    public static float parseFloat(String text) {
        return Text.parseFloat(text);
    }

    public static String toString(float value) {
        return Text.ofFloat(value);
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return (long) value;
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
        return other instanceof Float box && compare(value, box.value) == 0;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public int compareTo(Float other) {
        return compare(value, other.value);
    }

    public static float sum(float a, float b) {
        return a + b;
    }

    public static float max(float a, float b) {
        return Math.max(a, b);
    }

    public static float min(float a, float b) {
        return Math.min(a, b);
    }

    public static native int floatToRawIntBits(float value);

    public static native float intBitsToFloat(int bits);

    public static int floatToIntBits(float value) {
        return value == value ? floatToRawIntBits(value) : 0x7FC0_0000;
    }

    public static int hashCode(float value) {
        return floatToIntBits(value);
    }

    /** A total order: -0.0 comes before 0.0, and NaN after everything. */
    public static int compare(float a, float b) {
        return a < b ? -1 : a > b ? 1 : Integer.compare(floatToIntBits(a), floatToIntBits(b));
    }

    public static boolean isNaN(float value) {
        return value != value;
    }

    public static boolean isInfinite(float value) {
        return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY;
    }

    public static boolean isFinite(float value) {
        return value - value == 0;
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static String toHexString(float value) {
        if (!isFinite(value)) return toString(value);
        int bits = floatToRawIntBits(value);
        return Digits.hexFloat(bits < 0, bits >> 23 & 0xFF, (bits & 0x7F_FFFFL) << 29, MAX_EXPONENT);
    }
}
