// BigInteger and BigDecimal: factorials, Fibonacci numbers, exact fractions, RSA, the digits of e, and loans in cents.
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

public class BigNumbers {
    static int factorial(int n) {
        BigInteger product = BigInteger.ONE;
        for (int i = 2; i <= n; i++) product = product.multiply(BigInteger.valueOf(i));
        return product.toString().hashCode();
    }

    static int fibonacci(int n) {
        BigInteger previous = BigInteger.ZERO, current = BigInteger.ONE;
        for (int i = 1; i < n; i++) {
            BigInteger next = previous.add(current);
            previous = current;
            current = next;
        }
        return current.hashCode();
    }

    static int harmonic(int n) {
        BigInteger numerator = BigInteger.ZERO, denominator = BigInteger.ONE;
        for (int i = 1; i <= n; i++) {
            BigInteger term = BigInteger.valueOf(i);
            numerator = numerator.multiply(term).add(denominator);
            denominator = denominator.multiply(term);
            BigInteger common = numerator.gcd(denominator);
            numerator = numerator.divide(common);
            denominator = denominator.divide(common);
        }
        return numerator.hashCode();
    }

    static int rsa(int message) {
        BigInteger p = BigInteger.TWO.pow(521).subtract(BigInteger.ONE),
                q = BigInteger.TWO.pow(127).subtract(BigInteger.ONE);
        BigInteger modulus = p.multiply(q), exponent = BigInteger.valueOf(65_537);
        BigInteger secret = exponent.modInverse(p.subtract(BigInteger.ONE).multiply(q.subtract(BigInteger.ONE)));
        return BigInteger.valueOf(message).modPow(exponent, modulus).modPow(secret, modulus).intValue();
    }

    static int euler(int digits) {
        MathContext context = new MathContext(digits);
        BigDecimal sum = BigDecimal.ONE, term = BigDecimal.ONE;
        for (int i = 1; i < digits; i++) {
            term = term.divide(BigDecimal.valueOf(i), context);
            sum = sum.add(term, context);
        }
        return sum.hashCode();
    }

    static int loans(int count) {
        BigDecimal total = BigDecimal.ZERO;
        for (int loan = 1; loan <= count; loan++) {
            BigDecimal balance = BigDecimal.valueOf(100_000 + loan), payment = new BigDecimal("700.00");
            BigDecimal rate = BigDecimal.valueOf(300 + loan, 4).divide(BigDecimal.valueOf(12), 8, RoundingMode.HALF_UP);
            while (balance.compareTo(BigDecimal.ZERO) > 0) {
                BigDecimal interest = balance.multiply(rate).setScale(2, RoundingMode.HALF_EVEN);
                balance = balance.add(interest).subtract(payment);
                total = total.add(interest);
            }
        }
        return total.toPlainString().hashCode();
    }

    public static void main(String[] args) {
        final int rounds = 8;
        long checksum = 0;
        for (int round = 1; round <= rounds; round++) {
            checksum = checksum * 31 + factorial(1_500 + round) + fibonacci(5_000 + round) + harmonic(200 + round)
                    + rsa(40 + round) + euler(200 + round) + loans(100 + round);
        }
        System.out.println(checksum);
    }
}
