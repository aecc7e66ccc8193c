package java.lang;

/** Functions whose every bit is fixed: the results of the fdlibm algorithms. Random's Gaussians rest on these two. */
public final class StrictMath {
    /** The logarithm of 2, split so that a product with the first part is exact. */
    private static final double LN2_HIGH = 0x1.62e42feep-1, LN2_LOW = 0x1.a39ef35793c76p-33;

    private StrictMath() {}

    public static double sqrt(double x) {
        return Math.sqrt(x);
    }

    /** Writes x as 2^k (1 + f), with 1 + f between the roots of 1/2 and 2, and sums a series in f / (2 + f). */
    public static double log(double x) {
        if (!(x > 0 && x < Double.POSITIVE_INFINITY)) return Math.log(x);
        boolean subnormal = x < Double.MIN_NORMAL;
        long bits = Double.doubleToRawLongBits(subnormal ? x * 0x1p54 : x);
        int top = (int) (bits >> 32) & 0xF_FFFF, halved = top >= 0x6_A09C ? 1 : 0;
        double k = (bits >> 52) - 1023 + halved - (subnormal ? 54 : 0);
        double f = Double.longBitsToDouble(bits & (1L << 52) - 1 | 1023L - halved << 52) - 1;
        double s = f / (2 + f), half = 0.5 * f * f, shortfall;
        if ((top + 2 & 0xF_FFFF) < 3) shortfall = f * f * (0.5 - 1.0 / 3 * f) - k * LN2_LOW;
        else if (top >= 0x6_147A && top <= 0x6_B851) shortfall = half - (s * (half + series(s * s)) + k * LN2_LOW);
        else shortfall = s * (f - series(s * s)) - k * LN2_LOW;
        return k * LN2_HIGH - (shortfall - f);
    }

    private static double series(double z) {
        double w = z * z;
        double odd = 0x1.2492494229359p-2 + w * (0x1.7466496cb03dep-3 + w * 0x1.2f112df3e5244p-3);
        double even = 0x1.999999997fa04p-2 + w * (0x1.c71c51d8e78afp-3 + w * 0x1.39a09d078c69fp-3);
        return z * (0x1.5555555555593p-1 + w * odd) + w * even;
    }
}
