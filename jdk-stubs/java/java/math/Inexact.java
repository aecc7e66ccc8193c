package java.math;

/** The operations of BigDecimal whose exact result may be endless, or too long to be worth finding. */
final class Inexact {
    private Inexact() {}

    /** Marks digits as cut short with a last 1, so that they round as the whole number would. */
    private static BigDecimal withMoreToCome(BigInteger digits, long scale) {
        return BigDecimal.of(digits.multiply(BigInteger.TEN).add(BigInteger.valueOf(digits.signum())), scale + 1);
    }

    static BigDecimal add(BigDecimal a, BigDecimal b, MathContext mc) {
        if (mc.precision == 0) return a.add(b);
        return unlessNegligible(a, b, mc).add(unlessNegligible(b, a, mc)).round(mc);
    }

    /** A term far below the other's last digit, and below the precision, counts only by its sign. */
    private static BigDecimal unlessNegligible(BigDecimal term, BigDecimal other, MathContext mc) {
        long lastPlace = Math.max(other.scale(), mc.precision - other.wholeDigits()) + 2;
        if (other.signum() == 0 || -term.wholeDigits() < lastPlace) return term;
        return BigDecimal.of(BigInteger.valueOf(term.signum()), lastPlace + 1);
    }

    private static void checkDivisor(BigDecimal dividend, BigDecimal divisor) {
        if (divisor.signum() == 0) {
            throw new ArithmeticException(dividend.signum() == 0 ? "Division undefined" : "Division by zero");
        }
    }

    static BigDecimal divide(BigDecimal dividend, BigDecimal divisor, MathContext mc) {
        checkDivisor(dividend, divisor);
        long preferredScale = (long) dividend.scale() - divisor.scale();
        if (dividend.signum() == 0) return BigDecimal.of(BigInteger.ZERO, preferredScale);
        // A quotient that ends needs a place for each factor 2 or 5 of the divisor, at most.
        long places = mc.precision == 0 ? divisor.unscaledValue().magnitudeBits()
                : Math.max(mc.precision + 1L + divisor.precision() - dividend.precision(), 0);
        BigInteger[] parts = Tens.raise(dividend.unscaledValue(), places).divideAndRemainder(divisor.unscaledValue());
        if (parts[1].signum() == 0) {
            int zeros = Tens.trailingZeros(parts[0], places);
            return BigDecimal.of(parts[0].divide(Tens.power(zeros)), preferredScale + places - zeros).round(mc);
        }
        if (mc.precision == 0) {
            throw new ArithmeticException("Non-terminating decimal expansion; no exact representable decimal result.");
        }
        return withMoreToCome(parts[0], preferredScale + places).round(mc);
    }

    static BigDecimal wholeQuotient(BigDecimal dividend, BigDecimal divisor, MathContext mc) {
        checkDivisor(dividend, divisor);
        long preferredScale = (long) dividend.scale() - divisor.scale();
        if (dividend.abs().compareTo(divisor.abs()) < 0) return BigDecimal.of(BigInteger.ZERO, preferredScale);
        BigDecimal whole = dividend.divide(divisor, 0, RoundingMode.DOWN);
        if (preferredScale < 0) whole = whole.stripZerosDownTo(preferredScale);
        else whole = BigDecimal.of(whole.unscaledAt(preferredScale), preferredScale);
        BigDecimal rounded = whole.round(new MathContext(mc.precision, RoundingMode.DOWN));
        if (rounded.compareTo(whole) != 0) throw new ArithmeticException("Division impossible");
        return rounded;
    }

    /** Squares and multiplies with a few more digits, as the Javadoc prescribes after ANSI X3.274. */
    static BigDecimal pow(BigDecimal base, int n, MathContext mc) {
        long count = Math.abs((long) n);
        int countDigits = Long.toString(count).length();
        if (count > BigDecimal.LARGEST_EXPONENT || countDigits > mc.precision) {
            throw new ArithmeticException("Invalid operation");
        }
        MathContext working = new MathContext(mc.precision + countDigits + 1, mc.mode);
        BigDecimal power = BigDecimal.ONE;
        for (long bit = Long.highestOneBit(count); bit > 0; bit /= 2) {
            power = power.multiply(power, working);
            if ((count & bit) != 0) power = power.multiply(base, working);
        }
        return (n < 0 ? BigDecimal.ONE.divide(power, working) : power).round(mc);
    }

    static BigDecimal sqrt(BigDecimal square, MathContext mc) {
        if (square.signum() < 0) throw new ArithmeticException("Attempted square root of negative BigDecimal");
        BigDecimal preferredZero = BigDecimal.valueOf(0, square.scale() / 2);
        if (square.signum() == 0) return preferredZero;
        // Two digits of the square give one of the root, whose scale is half of an even one.
        long scale = square.scale() + Math.max(2 * (mc.precision + 1L) - square.precision(), 0);
        scale += scale & 1;
        BigInteger[] parts = square.unscaledAt(scale).sqrtAndRemainder();
        boolean exact = parts[1].signum() == 0;
        BigDecimal root = exact ? BigDecimal.of(parts[0], scale / 2).stripTrailingZeros()
                : withMoreToCome(parts[0], scale / 2);
        boolean mustRound = mc.precision == 0 ? !exact : root.precision() > mc.precision;
        if (mustRound && (mc.precision == 0 || mc.mode == RoundingMode.UNNECESSARY)) {
            throw new ArithmeticException("Computed square root not exact.");
        }
        return add(root.round(mc).stripTrailingZeros(), preferredZero, mc);
    }
}
