package java.lang;

/** StrictMath's logarithms. The order of each operation matters, since every bit of the result is specified. */
final class StrictLogarithms {
    /** The logarithms of 2, split so that a product with the first part is exact. */
    private static final double LN2_HIGH = 0x1.62e42feep-1, LN2_LOW = 0x1.a39ef35793c76p-33;
    private static final double LOG10_2_HIGH = 0x1.34413509f6p-2, LOG10_2_LOW = 0x1.9fef311f12b36p-42;
    private static final double LOG10_E = 0x1.bcb7b1526e50ep-2;
    /** The coefficients of s^2, s^4 and so on in the series for log((1 + s) / (1 - s)) / s. */
    private static final double[] SERIES = {
        0x1.5555555555593p-1, 0x1.999999997fa04p-2, 0x1.2492494229359p-2, 0x1.c71c51d8e78afp-3, 0x1.7466496cb03dep-3,
        0x1.39a09d078c69fp-3, 0x1.2f112df3e5244p-3,
    };

    private StrictLogarithms() {}

    /** Writes x as 2^k (1 + f), with 1 + f between the roots of 1/2 and 2, and sums a series in f / (2 + f). */
    static double log(double x) {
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
        double odd = SERIES[2] + w * (SERIES[4] + w * SERIES[6]);
        double even = SERIES[1] + w * (SERIES[3] + w * SERIES[5]);
        return z * (SERIES[0] + w * odd) + w * even;
    }

    static double log10(double x) {
        if (!(x > 0 && x < Double.POSITIVE_INFINITY)) return Math.log(x);
        int exponent = x < Double.MIN_NORMAL ? Math.getExponent(x * 0x1p54) - 54 : Math.getExponent(x);
        // Both parts then have the same sign, and nothing cancels.
        if (exponent < 0) exponent++;
        return exponent * LOG10_2_LOW + LOG10_E * log(Math.scalb(x, -exponent)) + exponent * LOG10_2_HIGH;
    }

    /** Like log, with a correction for what the sum 1 + x loses. */
    static double log1p(double x) {
        if (!(x > -1 && x < Double.POSITIVE_INFINITY)) return Math.log(1 + x);
        if (Math.abs(x) < 0x1p-29) return Math.abs(x) < 0x1p-54 ? x : x - x * x * 0.5;
        if (x > -0x1.2bec4p-2 && x < 0x1.a827ap-2) return nearOne(x, 0, 0, false);
        double sum = x < 0x1p53 ? 1 + x : x;
        int k = Math.getExponent(sum);
        double lost = x >= 0x1p53 ? 0 : k > 0 ? 1 - (sum - x) : x - (sum - 1);
        int top = StrictMath.highWord(sum) & 0xF_FFFF;
        if (top >= 0x6_A09E) k++;
        return nearOne(Math.scalb(sum, -k) - 1, k, lost / sum, top == 0 || top > 0xF_FFFC);
    }

    /** The logarithm of 2^k (1 + f), plus the correction. */
    private static double nearOne(double f, int k, double correction, boolean tiny) {
        double half = 0.5 * f * f;
        double low = k * LN2_LOW + correction;
        if (tiny) return k * LN2_HIGH - (half * (1 - 2.0 / 3 * f) - (k == 0 ? 0 : low) - f);
        double s = f / (2 + f);
        double z = s * s;
        double rest = s * (half + z * StrictMath.polynomial(SERIES, z));
        return k == 0 ? f - (half - rest) : k * LN2_HIGH - (half - (rest + low) - f);
    }
}
