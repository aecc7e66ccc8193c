package java.lang;

import jdk.internal.vm.Text;

/** A double as an object. */
public final class Double extends Number implements Comparable<Double> {
    public static final double POSITIVE_INFINITY = 1 / 0.0, NEGATIVE_INFINITY = -1 / 0.0, NaN = 0 / 0.0;
    public static final double MAX_VALUE = 0x1.fffffffffffffp1023, MIN_NORMAL = 0x1p-1022, MIN_VALUE = 0x1p-1074;
    public static final int MAX_EXPONENT = 1023, MIN_EXPONENT = -1022;
    public static final int SIZE = 64, BYTES = 8;
    public static final Class<Double> TYPE = Class.primitive("double");

    private final double value;

    public Double(double value) {
        this.value = value;
    }

    public Double(String text) {
        value = parseDouble(text);
    }

    public static Double valueOf(double value) {
        return new Double(value);
    }

    public static Double valueOf(String text) {
        return valueOf(parseDouble(text));
    }

    public static double parseDouble(String text) {
        return Text.parseDouble(text);
    }

    public static String toString(double value) {
        return Text.ofDouble(value);
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return (long) value;
    }

    public float floatValue() {
        return (float) value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return toString(value);
    }

    public boolean equals(Object other) {
        return other instanceof Double box && compare(value, box.value) == 0;
    }

    public int hashCode() {
        return hashCode(value);
    }

    public int compareTo(Double other) {
        return compare(value, other.value);
    }

    public static double sum(double a, double b) {
        return a + b;
    }

    public static double max(double a, double b) {
        return Math.max(a, b);
    }

    public static double min(double a, double b) {
        return Math.min(a, b);
    }

    public static native long doubleToRawLongBits(double value);

    public static native double longBitsToDouble(long bits);

    public static long doubleToLongBits(double value) {
        return value == value ? doubleToRawLongBits(value) : 0x7FF8_0000_0000_0000L;
    }

    public static int hashCode(double value) {
        return Long.hashCode(doubleToLongBits(value));
    }

    /** A total order: -0.0 comes before 0.0, and NaN after everything. */
    public static int compare(double a, double b) {
        return a < b ? -1 : a > b ? 1 : Long.compare(doubleToLongBits(a), doubleToLongBits(b));
    }

    public static boolean isNaN(double value) {
        return value != value;
    }

    public static boolean isInfinite(double value) {
        return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY;
    }

    public static boolean isFinite(double value) {
        return value - value == 0;
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public static String toHexString(double value) {
        if (!isFinite(value)) return toString(value);
        long bits = doubleToRawLongBits(value);
        return Digits.hexFloat(bits < 0, (int) (bits >> 52) & 0x7FF, bits & (1L << 52) - 1, MAX_EXPONENT);
    }
}
