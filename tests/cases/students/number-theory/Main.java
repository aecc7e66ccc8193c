// Textbook RSA with seeded primes, a Rational class, and the digits of pi and of a square root.
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.util.Random;
import java.util.stream.IntStream;

public class Main {
    record Rational(BigInteger top, BigInteger bottom) {
        Rational {
            BigInteger common = top.gcd(bottom);
            top = top.divide(common);
            bottom = bottom.divide(common);
        }

        Rational plus(Rational other) {
            return new Rational(top.multiply(other.bottom).add(other.top.multiply(bottom)),
                    bottom.multiply(other.bottom));
        }
    }

    static BigDecimal arctanOfInverse(int x, int places) {
        BigDecimal power = BigDecimal.ONE.divide(BigDecimal.valueOf(x), places, RoundingMode.HALF_EVEN);
        BigDecimal sum = power;
        for (int n = 3; power.signum() != 0; n += 2) {
            power = power.divide(BigDecimal.valueOf(-x * x), places, RoundingMode.HALF_EVEN);
            sum = sum.add(power.divide(BigDecimal.valueOf(n), places, RoundingMode.HALF_EVEN));
        }
        return sum;
    }

    public static void main(String[] args) {
        Random random = new Random(42);
        BigInteger p = BigInteger.probablePrime(512, random), q = BigInteger.probablePrime(512, random);
        BigInteger n = p.multiply(q), e = new BigInteger("65537");
        BigInteger d = e.modInverse(p.subtract(BigInteger.ONE).multiply(q.subtract(BigInteger.ONE)));
        BigInteger cipher = new BigInteger(1, "attack at dawn".getBytes()).modPow(e, n);
        System.out.printf("%d bits: %.40s...%n", n.bitLength(), String.format("%0256X", cipher));
        System.out.println(new String(cipher.modPow(d, n).toByteArray()));
        System.out.println(BigInteger.TEN.pow(100).nextProbablePrime().mod(BigInteger.valueOf(1000)));
        System.out.println(BigInteger.TWO.pow(1000).toString().chars().map(Character::getNumericValue).sum());

        System.out.println(IntStream.rangeClosed(1, 50).mapToObj(i ->
                new Rational(BigInteger.ONE, BigInteger.valueOf(i)))
                .reduce(Rational::plus).orElseThrow());

        BigDecimal pi = arctanOfInverse(5, 65).multiply(new BigDecimal(4)).subtract(arctanOfInverse(239,
                65)).multiply(new BigDecimal(4));
        System.out.println(pi.setScale(60, RoundingMode.DOWN));
        System.out.println(new BigDecimal("2").sqrt(new MathContext(40)));
        for (String pattern : new String[] {"0.###E0", "##0.0E0", "#,###", "000000.00", "#.##%"}) {
            DecimalFormat format = new DecimalFormat(pattern);
            System.out.println(format.format(12345.0) + " " + format.format(0.0005) + " " + format.format(pi) + " "
                    + format.format(StrictMath.exp(10)));
        }
    }
}
