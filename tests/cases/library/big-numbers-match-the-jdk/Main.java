// Random BigIntegers and BigDecimals give the JDK's digits, scales, seeded primes and exceptions.
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.Callable;

public class Main {
    static final Random random = new Random(17);
    static final StringBuilder log = new StringBuilder();

    /** Many lie at the edge of a word or of a long. */
    static BigInteger integer() {
        BigInteger magnitude = switch (random.nextInt(4)) {
            case 0 -> BigInteger.valueOf(random.nextInt(12));
            case 1 -> BigInteger.ONE.shiftLeft(32 * (1
                    + random.nextInt(3)) - random.nextInt(2)).add(BigInteger.valueOf(random.nextInt(3) - 1));
            default -> new BigInteger(random.nextInt(random.nextInt(20) == 0 ? 1200 : 130), random);
        };
        return random.nextInt(3) == 0 ? magnitude.negate() : magnitude;
    }

    static BigDecimal decimal() {
        BigInteger unscaled = random.nextInt(4) == 0 ? integer() : new BigInteger(pick("", "", "-") + "0"
                + jumble(5, "0", "0", "1", "2", "4", "5", "5", "9"));
        return new BigDecimal(unscaled, random.nextInt(8) == 0 ? random.nextInt(60) - 30 : random.nextInt(9) - 2);
    }

    static void integers() {
        BigInteger a = integer(), b = integer(), c = integer();
        int n = random.nextInt(140) - 10, radix = random.nextInt(38);
        note(a + " " + b + " " + c + " " + n, () -> new Object[] {a.add(b), a.subtract(b), a.multiply(b), a.gcd(b),
                a.min(b), a.compareTo(b), a.equals(b)});
        note("divide", () -> new Object[] {a.divide(b), a.remainder(b), a.divideAndRemainder(b)[1]});
        note("mod", () -> a.mod(b));
        note("modPow", () -> a.modPow(b, c));
        note("inverse", () -> a.modInverse(b));
        note("pow", () -> a.pow(n % 9));
        note("sqrt", a::sqrtAndRemainder);
        note("logic", () -> new Object[] {a.and(b), a.or(b), a.xor(b), a.andNot(b), a.not(), a.shiftLeft(n),
                a.shiftRight(n)});
        note("bit", () -> new Object[] {a.testBit(n), a.setBit(n), a.clearBit(n), a.flipBit(n)});
        note("size", () -> new Object[] {a.bitLength(), a.bitCount(), a.getLowestSetBit(), a.hashCode(),
                a.isProbablePrime(40)});
        note("convert", () -> new Object[] {a.intValue(), a.longValue(), Double.toHexString(a.doubleValue()),
                Float.toHexString(a.floatValue())});
        note("exact", () -> a.longValueExact() + " " + a.intValueExact() + " " + a.byteValueExact());
        note("bytes", () -> Arrays.toString(a.toByteArray()) + new BigInteger(a.toByteArray())
                + new BigInteger(n % 3, b.toByteArray()));
        note("radix", () -> a.toString(radix) + " " + new BigInteger(b.toString(radix), radix));
        String text = jumble(5, "0", "1", "1234567", "987654321", "-", "+", "f", " ", "٣");
        note("parse " + text, () -> new BigInteger(text, n % 2 == 0 ? 10 : 16));
        String format = "%" + jumble(2, ",", "+", "(", "#", "0") + "30" + pick("d", "d", "x", "X", "o", "f");
        note(format, () -> String.format(format, a));
    }

    static void primes() {
        Random seeded = new Random(random.nextLong());
        int bits = 1 + random.nextInt(random.nextInt(10) == 0 ? 300 : 70);
        note("" + bits, () -> new Object[] {BigInteger.probablePrime(bits, seeded), new BigInteger(bits, 5, seeded),
                seeded.nextInt()});
        note("next", () -> new BigInteger(bits, seeded).nextProbablePrime());
    }

    static void decimals() {
        BigDecimal a = decimal(), b = decimal();
        RoundingMode mode = RoundingMode.values()[random.nextInt(8)];
        MathContext context = new MathContext(random.nextInt(random.nextInt(5) == 0 ? 40 : 7), mode);
        int n = random.nextInt(14) - 4;
        note(a + " " + b + " " + n + " " + context, () ->
                new Object[] {a.add(b), a.subtract(b), a.multiply(b), a.compareTo(b), a.max(b), a.equals(b)});
        note("add", () -> new Object[] {a.add(b, context), a.subtract(b, context), a.multiply(b, context),
                a.abs(context)});
        note("divide", () -> a.divide(b));
        note("to precision", () -> a.divide(b, context));
        note("to scale", () -> a.divide(b, n, mode));
        note("whole", () -> a.divideAndRemainder(b));
        note("whole to precision", () -> a.divideAndRemainder(b, context));
        note("pow", () -> a.pow(n, context));
        note("sqrt", () -> a.sqrt(context));
        // With no precision, JDK 17 misses the exact root of a long square.
        if (context.getPrecision() > 0 || a.precision() < 8) note("root of square", () -> a.multiply(a).sqrt(context));
        note("scale", () -> a.setScale(n, mode));
        note("move", () -> new Object[] {a.movePointLeft(n), a.movePointRight(n), a.scaleByPowerOfTen(n),
                a.stripTrailingZeros(), a.ulp()});
        note("text", () -> new Object[] {a.toPlainString(), a.toEngineeringString(), a.precision(), a.hashCode(),
                a.toBigInteger(), a.longValue()});
        note("real", () -> new Object[] {new BigDecimal(a.doubleValue()), Float.toHexString(a.floatValue())});
        note("exact", () -> a.longValueExact() + " " + a.shortValueExact());
        String text = jumble(5, "0", "12", "1234567890", "2147483648", ".", ".", "e", "E-", "-", "+", "x");
        note("parse " + text, () -> new BigDecimal(text));
        String format = "%" + jumble(2, ",", "+", "(", "#", "0") + "20" + pick("", ".0", ".1", ".2", ".9")
                + pick("f", "f", "e", "g", "d");
        note(format, () -> String.format(format, a));
    }

    static void extremes() {
        log.setLength(0);
        BigDecimal huge = new BigDecimal("1e2000000000"), tiny = new BigDecimal("1e-2000000000");
        note("pow", () -> BigInteger.TEN.pow(Integer.MAX_VALUE));
        note("shift", () -> BigInteger.TWO.shiftLeft(Integer.MAX_VALUE));
        note("shift back", () -> BigInteger.ONE.shiftRight(Integer.MIN_VALUE));
        note("trivial", () -> new Object[] {BigInteger.ONE.negate().pow(Integer.MAX_VALUE),
                BigInteger.TEN.shiftLeft(Integer.MIN_VALUE)});
        note("overflow", () -> huge.multiply(huge));
        note("underflow", () -> tiny.pow(2));
        note("far apart", () -> new Object[] {huge.compareTo(tiny), huge.doubleValue(),
                huge.divide(new BigDecimal(3), MathContext.DECIMAL32)});
        note("negligible", () -> BigDecimal.ONE.subtract(tiny, new MathContext("precision=3 roundingMode=DOWN")));
        note("exact", huge::intValueExact);
        note("NaN", () -> new BigDecimal(Double.NaN));
        note("doubles", () -> new Object[] {BigDecimal.valueOf(1e10), BigDecimal.valueOf(-0.0),
                new BigDecimal(Double.MIN_VALUE).precision()});
        note("context", () -> new MathContext("precision=x"));
        note("mode", () -> RoundingMode.valueOf(8));
        note("long digits", () -> BigInteger.valueOf(7).pow(20_000).toString().hashCode());
        System.out.println(log.toString().replace(" | ", "\n"));
    }

    public static void main(String[] args) {
        run("integers", 2000, args, Main::integers);
        run("decimals", 3000, args, Main::decimals);
        run("primes", 500, args, Main::primes);
        extremes();
    }

    /** A batch is shown as its hash; with an argument, so many times as many inputs are shown in full. */
    static void run(String name, int count, String[] args, Runnable trial) {
        int hash = 0;
        for (int i = 1; i <= (args.length > 0 ? count * Integer.parseInt(args[0]) : count); i++) {
            log.setLength(0);
            trial.run();
            if (args.length > 0) System.out.println(name + log);
            hash = 31 * hash + log.toString().hashCode();
            if (i % 500 == 0 && args.length == 0) System.out.println(name + " " + i + " " + hash);
        }
    }

    static void note(String label, Callable<Object> action) {
        Object result;
        try {
            result = action.call();
        } catch (NullPointerException e) {
            result = "NullPointerException";
        } catch (Exception e) {
            result = e.toString().replace("\n", "/");
        }
        log.append(" | ").append(label).append(" ").append(result instanceof Object[] all
                ? Arrays.toString(all) : result);
    }

    static String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    static String jumble(int most, String... pieces) {
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(most + 1); i > 0; i--) text.append(pick(pieces));
        return text.toString();
    }
}
