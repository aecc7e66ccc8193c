import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

class Numbers extends Trial {
    static double real() {
        if (oneIn(8)) return Double.longBitsToDouble(RANDOM.nextLong());
        if (oneIn(16)) return oneOf(0.0, -0.0, 1.0, -1.0, 0.5, 22.0, 1e-7, 700.0, Double.NaN, Double.POSITIVE_INFINITY);
        return Math.scalb(RANDOM.nextDouble() * 2 - 1, oneIn(2) ? below(6) : below(64) - 28);
    }

    /** Runs of equal bits make the longest carries. */
    static BigInteger big(int most) {
        byte[] magnitude = bytes(size(most));
        if (oneIn(3)) {
            for (int i = 0; i < magnitude.length; i++) magnitude[i] = (byte) (i > 0 && !oneIn(9) ? magnitude[i - 1] : -below(2));
        }
        return new BigInteger(oneIn(3) ? -1 : 1, magnitude);
    }

    static void unary(String name, DoubleUnaryOperator function) {
        repeat(name, 2000, () -> see(function.applyAsDouble(real())));
    }

    static void binary(String name, DoubleBinaryOperator function) {
        repeat(name, 2000, () -> see(function.applyAsDouble(real(), real())));
    }

    static void run() {
        unary("asin", StrictMath::asin);
        unary("acos", StrictMath::acos);
        unary("atan", StrictMath::atan);
        unary("sinh", StrictMath::sinh);
        unary("cosh", StrictMath::cosh);
        unary("tanh", StrictMath::tanh);
        unary("exp", StrictMath::exp);
        unary("expm1", StrictMath::expm1);
        unary("cbrt", StrictMath::cbrt);
        binary("atan2", StrictMath::atan2);
        binary("hypot", StrictMath::hypot);
        binary("drem", (x, y) -> x % y);
        binary("frem", (x, y) -> (float) x % (float) y);
        halves();

        repeat("decimal", 300, () -> {
            long number = RANDOM.nextLong() >> below(64);
            String digits = new StringBuilder(oneOf("", "", "+", " ")).append(number).toString();
            see(new StringBuilder().append((int) number) + Integer.toString((int) number) + Long.toString(number));
            see(Double.parseDouble(digits + oneOf("", ".5", "e-320", "e300", "f", "x")));
            see(Long.parseLong(digits));
            see(Integer.parseInt(digits));
        });
        repeat("BigInteger sums and products", 300, () -> {
            BigInteger x = big(600), y = oneIn(50) ? null : big(600);
            see(new BigInteger[] {x.add(y), x.subtract(y), x.multiply(y), x.multiply(x), big(40).pow(below(9))});
            see(x.multiply(y) == BigInteger.ZERO);
        });
        repeat("BigInteger quotients", 120, () -> {
            BigInteger y = big(100), x = oneIn(3) ? y.multiply(big(60)) : big(200);
            see(new Object[] {x.gcd(y), x.divide(y), x.remainder(y), x.divideAndRemainder(y), x.abs().sqrt(), x.mod(y)});
        });
        repeat("modPow", 60, () -> see(big(60).modPow(big(12), big(50))));
        repeat("BigInteger digits", 200, () -> {
            int radix = oneIn(2) ? 10 : below(39);
            String digits = big(300).toString(radix);
            see(digits);
            see(new BigInteger(digits, radix));
        });
        repeat("BigDecimal", 200, () -> {
            BigDecimal x = new BigDecimal(big(100), below(40)), y = new BigDecimal(big(60), below(40));
            see(x.multiply(y).add(x).toString());
            see(x.divide(y, new MathContext(1 + below(120))).toString());
        });
    }

    /** JDK 17 has none. HotSpot's own instructions may give another NaN. */
    static void halves() {
        if (Runtime.version().feature() < 20) return;
        repeat("half floats", 3000, () -> {
            float exact = (Float) Float.class.getMethod("float16ToFloat", short.class).invoke(null, (short) below(1 << 16));
            see(exact);
            // Ties, their neighbours, and anything.
            int nudge = oneOf(0, 0xfff, 0x1000, 0x1001, 0x2000 << below(11), RANDOM.nextInt());
            float near = Float.intBitsToFloat(Float.floatToIntBits(exact) + nudge);
            if (!Float.isNaN(near)) see(Float.class.getMethod("floatToFloat16", float.class).invoke(null, near));
        });
    }
}
