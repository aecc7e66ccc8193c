package java.lang;

/** Math's functions with every bit fixed: the results of the fdlibm algorithms. */
public final class StrictMath {
    public static final double E = Math.E, PI = Math.PI, TAU = Math.TAU;

    /** From here on e^x overflows, or nearly does, though half of it may not. */
    private static final double EXP_LIMIT = 0x1.62e42p9;
    /** From here on e^-x is too small to count beside e^x. */
    private static final double ONE_SIDED = 22;
    /** Rounded up to 21 bits. */
    private static final double HALF_LN2 = 0x1.62e43p-2;

    private StrictMath() {}

    static int highWord(double x) {
        return (int) (Double.doubleToRawLongBits(x) >> 32);
    }

    /** By Horner's rule, the constant coefficient first. */
    static double polynomial(double[] coefficients, double x) {
        double sum = 0;
        for (int i = coefficients.length - 1; i >= 0; i--) sum = coefficients[i] + x * sum;
        return sum;
    }

    public static double sin(double x) {
        return StrictTrigonometry.sin(x);
    }

    public static double cos(double x) {
        return StrictTrigonometry.cos(x);
    }

    public static double tan(double x) {
        return StrictTrigonometry.tan(x);
    }

    public static native double exp(double x);

    public static double log(double x) {
        return StrictLogarithms.log(x);
    }

    public static double log10(double x) {
        return StrictLogarithms.log10(x);
    }

    public static double log1p(double x) {
        return StrictLogarithms.log1p(x);
    }

    public static double pow(double base, double exponent) {
        return Math.abs(base) == 1 && !Double.isFinite(exponent) ? Double.NaN : power(base, exponent);
    }

    /** As in C, where one to any power is one. */
    private static native double power(double base, double exponent);

    public static double atan2(double y, double x) {
        // Just left of the vertical, fdlibm's sum of two rounded parts is one unit too large.
        boolean steep = x < 0 && Double.isFinite(y) && Math.abs(y) > -x * 0x1p60;
        return steep ? Math.copySign(Math.nextUp(PI / 2), y) : Math.atan2(y, x);
    }

    public static double sinh(double x) {
        double size = Math.abs(x);
        if (size < 0x1p-28) return x;
        if (!(size < ONE_SIDED)) return Math.copySign(halfExp(size), x);
        double t = Math.expm1(size);
        return Math.copySign(0.5, x) * (size < 1 ? 2 * t - t * t / (t + 1) : t + t / (t + 1));
    }

    public static double cosh(double x) {
        double size = Math.abs(x);
        if (!(size < ONE_SIDED)) return halfExp(size);
        if (size >= HALF_LN2) return 0.5 * exp(size) + 0.5 / exp(size);
        double t = Math.expm1(size);
        return 1 + t * t / (2 * (1 + t));
    }

    private static double halfExp(double x) {
        if (x < EXP_LIMIT) return 0.5 * exp(x);
        double root = exp(0.5 * x);
        return 0.5 * root * root;
    }

    public static double cbrt(double x) {
        return Math.abs(x) < Double.MIN_NORMAL ? Math.cbrt(x * 0x1p54) * 0x1p-18 : Math.cbrt(x);
    }

    /** Scales the sides to where Math follows fdlibm. */
    public static double hypot(double x, double y) {
        int exponent = Math.max(Math.getExponent(x), Math.getExponent(y));
        if (exponent > Double.MAX_EXPONENT) return Math.hypot(x, y);
        double longer = Math.max(Math.abs(x), Math.abs(y));
        double shorter = Math.min(Math.abs(x), Math.abs(y));
        if (shorter < Double.MIN_NORMAL) return tinyHypot(longer, shorter);
        return Math.scalb(Math.hypot(Math.scalb(x, -exponent), Math.scalb(y, -exponent)), exponent);
    }

    /** With a subnormal side, fdlibm does not split the squares into exact parts. */
    private static double tinyHypot(double longer, double shorter) {
        if (shorter == 0 || longer > 0x1p-960) return longer;
        double a = longer * 0x1p1022;
        double b = shorter * 0x1p1022;
        double gap = a - b;
        return Math.sqrt(gap > b ? b * b + a * a : gap * gap + 2 * a * b) * 0x1p-1022;
    }

    // In the rest Math is strict already.

    public static double sqrt(double x) { return Math.sqrt(x); }
    public static double asin(double x) { return Math.asin(x); }
    public static double acos(double x) { return Math.acos(x); }
    public static double atan(double x) { return Math.atan(x); }
    public static double tanh(double x) { return Math.tanh(x); }
    public static double expm1(double x) { return Math.expm1(x); }
    public static double floor(double x) { return Math.floor(x); }
    public static double ceil(double x) { return Math.ceil(x); }
    public static double rint(double x) { return Math.rint(x); }
    public static double IEEEremainder(double dividend, double divisor) {
        return Math.IEEEremainder(dividend, divisor);
    }
    public static double fma(double a, double b, double c) { return Math.fma(a, b, c); }
    public static float fma(float a, float b, float c) { return Math.fma(a, b, c); }
    public static double scalb(double x, int power) { return Math.scalb(x, power); }
    public static float scalb(float x, int power) { return Math.scalb(x, power); }
    public static double toRadians(double degrees) { return Math.toRadians(degrees); }
    public static double toDegrees(double radians) { return Math.toDegrees(radians); }
    public static long round(double x) { return Math.round(x); }
    public static int round(float x) { return Math.round(x); }
    public static double random() { return Math.random(); }
    public static int abs(int x) { return Math.abs(x); }
    public static int max(int a, int b) { return Math.max(a, b); }
    public static int min(int a, int b) { return Math.min(a, b); }
    public static long abs(long x) { return Math.abs(x); }
    public static long max(long a, long b) { return Math.max(a, b); }
    public static long min(long a, long b) { return Math.min(a, b); }
    public static float abs(float x) { return Math.abs(x); }
    public static float max(float a, float b) { return Math.max(a, b); }
    public static float min(float a, float b) { return Math.min(a, b); }
    public static float signum(float x) { return Math.signum(x); }
    public static float copySign(float magnitude, float sign) {
        return Math.copySign(magnitude, sign != sign ? 1 : sign);
    }
    public static int getExponent(float x) { return Math.getExponent(x); }
    public static float nextUp(float x) { return Math.nextUp(x); }
    public static float nextDown(float x) { return Math.nextDown(x); }
    public static float nextAfter(float x, double direction) { return Math.nextAfter(x, direction); }
    public static float ulp(float x) { return Math.ulp(x); }
    public static float clamp(float x, float min, float max) { return Math.clamp(x, min, max); }
    public static double abs(double x) { return Math.abs(x); }
    public static double max(double a, double b) { return Math.max(a, b); }
    public static double min(double a, double b) { return Math.min(a, b); }
    public static double signum(double x) { return Math.signum(x); }
    public static double copySign(double magnitude, double sign) {
        return Math.copySign(magnitude, sign != sign ? 1 : sign);
    }
    public static int getExponent(double x) { return Math.getExponent(x); }
    public static double nextUp(double x) { return Math.nextUp(x); }
    public static double nextDown(double x) { return Math.nextDown(x); }
    public static double nextAfter(double x, double direction) { return Math.nextAfter(x, direction); }
    public static double ulp(double x) { return Math.ulp(x); }
    public static double clamp(double x, double min, double max) { return Math.clamp(x, min, max); }
    public static long clamp(long x, long min, long max) { return Math.clamp(x, min, max); }
    public static int clamp(long x, int min, int max) { return Math.clamp(x, min, max); }
    public static int floorDiv(int a, int b) { return Math.floorDiv(a, b); }
    public static int floorMod(int a, int b) { return Math.floorMod(a, b); }
    public static int ceilDiv(int a, int b) { return Math.ceilDiv(a, b); }
    public static long floorDiv(long a, long b) { return Math.floorDiv(a, b); }
    public static long floorMod(long a, long b) { return Math.floorMod(a, b); }
    public static long ceilDiv(long a, long b) { return Math.ceilDiv(a, b); }
    public static long floorDiv(long a, int b) { return Math.floorDiv(a, b); }
    public static int floorMod(long a, int b) { return Math.floorMod(a, b); }
    public static long ceilDiv(long a, int b) { return Math.ceilDiv(a, b); }
    public static int ceilMod(int a, int b) { return Math.ceilMod(a, b); }
    public static int ceilMod(long a, int b) { return Math.ceilMod(a, b); }
    public static long ceilMod(long a, long b) { return Math.ceilMod(a, b); }
    public static int divideExact(int a, int b) { return Math.divideExact(a, b); }
    public static long divideExact(long a, long b) { return Math.divideExact(a, b); }
    public static long multiplyFull(int a, int b) { return Math.multiplyFull(a, b); }
    public static int toIntExact(long x) { return Math.toIntExact(x); }
    public static int addExact(int a, int b) { return Math.addExact(a, b); }
    public static int subtractExact(int a, int b) { return Math.subtractExact(a, b); }
    public static int multiplyExact(int a, int b) { return Math.multiplyExact(a, b); }
    public static long addExact(long a, long b) { return Math.addExact(a, b); }
    public static long subtractExact(long a, long b) { return Math.subtractExact(a, b); }
    public static long multiplyExact(long a, long b) { return Math.multiplyExact(a, b); }
    public static long multiplyExact(long a, int b) { return Math.multiplyExact(a, b); }
    public static long multiplyHigh(long a, long b) { return Math.multiplyHigh(a, b); }
    public static int incrementExact(int x) { return Math.incrementExact(x); }
    public static int decrementExact(int x) { return Math.decrementExact(x); }
    public static int negateExact(int x) { return Math.negateExact(x); }
    public static int absExact(int x) { return Math.absExact(x); }
    public static long incrementExact(long x) { return Math.incrementExact(x); }
    public static long decrementExact(long x) { return Math.decrementExact(x); }
    public static long negateExact(long x) { return Math.negateExact(x); }
    public static long absExact(long x) { return Math.absExact(x); }
}
