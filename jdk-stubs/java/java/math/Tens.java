package java.math;

/** What BigDecimal needs of integers in base ten. */
final class Tens {
    private static final double DIGITS_PER_BIT = 0.3010299956639812;
    /** The powers that have been needed. Threads may race to fill a place with equal values. */
    private static final BigInteger[] POWERS = new BigInteger[1024];

    private Tens() {}

    static BigInteger power(long exponent) {
        if (exponent >= POWERS.length) return BigInteger.TEN.pow((int) Math.min(exponent, Integer.MAX_VALUE));
        BigInteger power = POWERS[(int) exponent];
        if (power == null) POWERS[(int) exponent] = power = BigInteger.TEN.pow((int) exponent);
        return power;
    }

    /** The number with so many zeros after it. */
    static BigInteger raise(BigInteger number, long zeros) {
        return zeros == 0 || number.signum() == 0 ? number : number.multiply(power(zeros));
    }

    /** Zero has one digit. */
    static int digitCount(BigInteger number) {
        int least = (int) (number.magnitudeBits() * DIGITS_PER_BIT);
        return least > 0 && number.compareMagnitude(power(least)) < 0 ? least : least + 1;
    }

    /** The number without its last digits, rounded. */
    static BigInteger drop(BigInteger number, long digits, RoundingMode mode) {
        // Any divisor that is much larger gives the same result.
        return divide(number, power(Math.min(digits, number.magnitudeBits() / 3 + 2)), mode);
    }

    static BigInteger divide(BigInteger dividend, BigInteger divisor, RoundingMode mode) {
        BigInteger quotient = dividend.divide(divisor);
        BigInteger rest = dividend.subtract(quotient.multiply(divisor));
        if (rest.signum() == 0) return quotient;
        int sign = dividend.signum() * divisor.signum();
        boolean away = mode.roundsAway(sign, rest.add(rest).compareMagnitude(divisor), quotient.testBit(0));
        return away ? quotient.add(BigInteger.valueOf(sign)) : quotient;
    }

    /** How many zeros a number that is not zero ends in, up to the limit. */
    static int trailingZeros(BigInteger number, long limit) {
        int most = (int) Math.max(Math.min(limit, number.getLowestSetBit()), 0);
        int zeros = 0;
        for (int step = Integer.highestOneBit(most); step > 0; step /= 2) {
            if (step > most - zeros) continue;
            BigInteger[] parts = number.divideAndRemainder(power(step));
            if (parts[1].signum() != 0) continue;
            number = parts[0];
            zeros += step;
        }
        return zeros;
    }
}
