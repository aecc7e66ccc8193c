package jdk.internal.vm;

/**
 * The arithmetic of BigInteger, which checks the operands first.
 *
 * <p>A number is an array of words: its sign as -1, 0 or 1, then its magnitude in base 2^32, least significant word
 * first, with no leading zero. No method changes its operands. Where there is no room for the work, it throws
 * OutOfMemoryError.
 */
public final class Bignums {
    private Bignums() {}

    public static native int[] add(int[] a, int[] b);

    public static native int[] subtract(int[] a, int[] b);

    public static native int[] multiply(int[] a, int[] b);

    /** Rounds toward zero. The divisor is not zero. */
    public static native int[] divide(int[] dividend, int[] divisor);

    public static native int[] remainder(int[] dividend, int[] divisor);

    /** The bitwise operations treat a number as if it were in two's complement. */
    public static native int[] and(int[] a, int[] b);

    public static native int[] or(int[] a, int[] b);

    public static native int[] xor(int[] a, int[] b);

    public static native int[] gcd(int[] a, int[] b);

    /** The inverse of a number that is not negative, under a modulus above 1; zero if there is none. */
    public static native int[] modInverse(int[] a, int[] modulus);

    /** The exponent is not negative, and the modulus is positive. */
    public static native int[] modPow(int[] base, int[] exponent, int[] modulus);

    /** The caller says about how many bits the power will have, so that one that cannot fit is refused at once. */
    public static native int[] pow(int[] base, int exponent, int bits);

    /** A negative distance shifts to the right, and rounds down. */
    public static native int[] shift(int[] a, int left);

    /** The root of a number that is not negative, rounded down. */
    public static native int[] sqrt(int[] a);

    /** The number with these values of digits, most significant first. */
    public static native int[] parse(byte[] digits, int radix);

    public static native String format(int[] a, int radix);
}
