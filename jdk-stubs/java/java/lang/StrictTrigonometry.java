package java.lang;

/**
 * StrictMath's sine, cosine and tangent: polynomials in a {@link ReducedAngle}. The order of each operation matters,
 * since every bit of the result is specified.
 */
final class StrictTrigonometry {
    /** The coefficients of x^5, x^7 and so on for the sine, and of x^4, x^6 and so on for the cosine. */
    private static final double[] SINE = {
        0x1.111111110f8a6p-7, -0x1.a01a019c161d5p-13, 0x1.71de357b1fe7dp-19, -0x1.ae5e68a2b9cebp-26,
        0x1.5d93a5acfd57cp-33,
    };
    private static final double[] COSINE = {
        0x1.555555555554cp-5, -0x1.6c16c16c15177p-10, 0x1.a01a019cb159p-16, -0x1.27e4f809c52adp-22,
        0x1.1ee9ebdb4b1c4p-29, -0x1.8fae9be8838d4p-37,
    };
    private static final double SINE_CUBIC = -0x1.5555555555549p-3;
    /** For the tangent, those of x^5, x^9 and so on, and of x^7, x^11 and so on. */
    private static final double[] TANGENT_ODD = {
        0x1.111111110fe7ap-3, 0x1.664f48406d637p-6, 0x1.d6d22c9560328p-9, 0x1.344d8f2f26501p-11,
        0x1.47e88a03792a6p-14, -0x1.375cbdb605373p-16,
    };
    private static final double[] TANGENT_EVEN = {
        0x1.ba1ba1bb341fep-5, 0x1.226e3e96e8493p-7, 0x1.7dbc8fee08315p-10, 0x1.026f71a8d1068p-12,
        0x1.2b80f32f0a7e9p-14, 0x1.b2a7074bf7ad4p-16,
    };
    private static final double TANGENT_CUBIC = 0x1.5555555555563p-2;
    /** What the double nearest to pi / 4 lacks. */
    private static final double EIGHTH_TURN_TAIL = 0x1.1a62633145c07p-55;

    private StrictTrigonometry() {}

    static double sin(double x) {
        if (Math.abs(x) < 0x1p-27) return x;
        return x < 0 ? -turned(-x, 0) : turned(x, 0);
    }

    static double cos(double x) {
        return turned(Math.abs(x), 1);
    }

    /** The sine of an angle that is not negative, plus so many quarter turns. */
    private static double turned(double x, int quarters) {
        if (!Double.isFinite(x)) return Double.NaN;
        ReducedAngle angle = ReducedAngle.of(x);
        if (quarters == 0 && angle.head() == x) {
            double z = x * x;
            return x + z * x * (SINE_CUBIC + z * StrictMath.polynomial(SINE, z));
        }
        quarters += angle.quarters();
        double value = (quarters & 1) == 0 ? sine(angle.head(), angle.tail()) : cosine(angle.head(), angle.tail());
        return (quarters & 2) == 0 ? value : -value;
    }

    private static double sine(double x, double tail) {
        if (Math.abs(x) < 0x1p-27) return x;
        double z = x * x;
        double cube = z * x;
        return x - (z * (0.5 * tail - cube * StrictMath.polynomial(SINE, z)) - tail - cube * SINE_CUBIC);
    }

    private static double cosine(double x, double tail) {
        double z = x * x;
        int size = StrictMath.highWord(Math.abs(x));
        // A short number near x^2 / 2 is taken out of both 1 and that term, which keeps their difference exact.
        double shared = size < 0x3FD3_3333 ? 0 : size > 0x3FE9_0000 ? 0.28125 : highPart(Math.abs(x)) / 4;
        return 1 - shared - (0.5 * z - shared - (z * (z * StrictMath.polynomial(COSINE, z)) - x * tail));
    }

    static double tan(double x) {
        if (!Double.isFinite(x)) return Double.NaN;
        if (Math.abs(x) < 0x1p-28) return x;
        ReducedAngle angle = ReducedAngle.of(Math.abs(x));
        double sign = Math.signum(angle.head());
        return Math.signum(x) * sign * tangent(sign * angle.head(), sign * angle.tail(), (angle.quarters() & 1) != 0);
    }

    /** The tangent of a positive angle; or if it is turned by a quarter, minus its reciprocal. */
    private static double tangent(double x, double tail, boolean turned) {
        if (x < 0x1p-28) return turned ? negativeReciprocal(x, tail) : x;
        // Near an eighth of a turn the series is slow, so the distance from there is used.
        boolean steep = StrictMath.highWord(x) >= 0x3FE5_9428;
        if (steep) {
            x = Math.PI / 4 - x + (EIGHTH_TURN_TAIL - tail);
            tail = 0;
        }
        double z = x * x;
        double cube = z * x;
        double series = StrictMath.polynomial(TANGENT_ODD, z * z) + z * StrictMath.polynomial(TANGENT_EVEN, z * z);
        double rest = tail + z * (cube * series + tail) + TANGENT_CUBIC * cube;
        double sum = x + rest;
        if (!steep) return turned ? negativeReciprocal(x, rest) : sum;
        double unit = turned ? -1 : 1;
        return unit - 2 * (x - (sum * sum / (sum + unit) - rest));
    }

    /** -1 / (head + tail), with one correction made from short parts, whose products are exact. */
    private static double negativeReciprocal(double head, double tail) {
        double shortSum = highPart(head + tail);
        double guess = -1 / (head + tail);
        double shortGuess = highPart(guess);
        return shortGuess + guess * (1 + shortGuess * shortSum + shortGuess * (tail - (shortSum - head)));
    }

    private static double highPart(double x) {
        return Double.longBitsToDouble((long) StrictMath.highWord(x) << 32);
    }
}
