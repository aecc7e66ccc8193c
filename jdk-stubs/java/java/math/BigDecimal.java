package java.math;

import java.util.Objects;

/**
 * An exact decimal number: an integer, the unscaled value, divided by ten to the power of the scale.
 *
 * <p>Each operation has a preferred scale, which its result has unless that would lose digits or exceed a precision.
 * {@link Inexact} has the operations that must look for their digits.
 */
public class BigDecimal extends Number implements Comparable<BigDecimal> {
    @Deprecated
    public static final int ROUND_UP = 0, ROUND_DOWN = 1, ROUND_CEILING = 2, ROUND_FLOOR = 3, ROUND_HALF_UP = 4,
            ROUND_HALF_DOWN = 5, ROUND_HALF_EVEN = 6, ROUND_UNNECESSARY = 7;

    private static final BigDecimal[] SHARED = new BigDecimal[11];

    static {
        for (int i = 0; i < SHARED.length; i++) SHARED[i] = new BigDecimal(i);
    }

    public static final BigDecimal ZERO = valueOf(0), ONE = valueOf(1), TWO = valueOf(2), TEN = valueOf(10);

    static final int LARGEST_EXPONENT = 999_999_999;
    private static final int LONG_DIGITS = 19;

    private final BigInteger unscaled;
    private final int scale;
    /** 0 until it is needed. */
    private int precision;

    public BigDecimal(BigInteger unscaled, int scale) {
        this.unscaled = Objects.requireNonNull(unscaled);
        this.scale = scale;
    }

    private BigDecimal(BigDecimal value) {
        this(value.unscaled, value.scale);
    }

    public BigDecimal(BigInteger unscaled, int scale, MathContext mc) {
        this(new BigDecimal(unscaled, scale).round(mc));
    }

    public BigDecimal(BigInteger value) {
        this(value, 0);
    }

    public BigDecimal(BigInteger value, MathContext mc) {
        this(value, 0, mc);
    }

    public BigDecimal(int value) {
        this((long) value);
    }

    public BigDecimal(int value, MathContext mc) {
        this((long) value, mc);
    }

    public BigDecimal(long value) {
        this(BigInteger.valueOf(value), 0);
    }

    public BigDecimal(long value, MathContext mc) {
        this(BigInteger.valueOf(value), 0, mc);
    }

    public BigDecimal(double value) {
        this(DecimalForms.exactly(value));
    }

    public BigDecimal(double value, MathContext mc) {
        this(DecimalForms.exactly(value).round(mc));
    }

    public BigDecimal(String text) {
        this(DecimalForms.parse(text));
    }

    public BigDecimal(String text, MathContext mc) {
        this(DecimalForms.parse(text).round(mc));
    }

    public BigDecimal(char[] chars) {
        this(chars, 0, chars.length);
    }

    public BigDecimal(char[] chars, MathContext mc) {
        this(chars, 0, chars.length, mc);
    }

    public BigDecimal(char[] chars, int offset, int length) {
        this(DecimalForms.parse(chars, offset, length));
    }

    public BigDecimal(char[] chars, int offset, int length, MathContext mc) {
        this(DecimalForms.parse(chars, offset, length).round(mc));
    }

    public static BigDecimal valueOf(long value) {
        return value >= 0 && value < SHARED.length ? SHARED[(int) value] : new BigDecimal(value);
    }

    public static BigDecimal valueOf(long unscaled, int scale) {
        return scale == 0 ? valueOf(unscaled) : new BigDecimal(BigInteger.valueOf(unscaled), scale);
    }

    public static BigDecimal valueOf(double value) {
        return DecimalForms.parse(Double.toString(value));
    }

    /** Only a zero may have its scale brought into range. */
    static BigDecimal of(BigInteger unscaled, long scale) {
        if (scale == (int) scale) return new BigDecimal(unscaled, (int) scale);
        if (unscaled.signum() != 0) throw new ArithmeticException(scale > 0 ? "Underflow" : "Overflow");
        return new BigDecimal(unscaled, scale > 0 ? Integer.MAX_VALUE : Integer.MIN_VALUE);
    }

    // Parts

    public BigInteger unscaledValue() {
        return unscaled;
    }

    public int scale() {
        return scale;
    }

    public int precision() {
        int known = precision;
        return known != 0 ? known : (precision = Tens.digitCount(unscaled));
    }

    public int signum() {
        return unscaled.signum();
    }

    public BigDecimal ulp() {
        return valueOf(1, scale);
    }

    /** The n for which the magnitude is at least 10^(n-1), and below 10^n. */
    final long wholeDigits() {
        return (long) precision() - scale;
    }

    /** The unscaled value at a scale that is not smaller. */
    final BigInteger unscaledAt(long largerScale) {
        return Tens.raise(unscaled, largerScale - scale);
    }

    // Exact arithmetic

    public BigDecimal add(BigDecimal augend) {
        int common = Math.max(scale, augend.scale);
        return new BigDecimal(unscaledAt(common).add(augend.unscaledAt(common)), common);
    }

    public BigDecimal subtract(BigDecimal subtrahend) {
        int common = Math.max(scale, subtrahend.scale);
        return new BigDecimal(unscaledAt(common).subtract(subtrahend.unscaledAt(common)), common);
    }

    public BigDecimal multiply(BigDecimal multiplicand) {
        return of(unscaled.multiply(multiplicand.unscaled), (long) scale + multiplicand.scale);
    }

    public BigDecimal divide(BigDecimal divisor) {
        return Inexact.divide(this, divisor, MathContext.UNLIMITED);
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor) {
        return Inexact.wholeQuotient(this, divisor, MathContext.UNLIMITED);
    }

    public BigDecimal remainder(BigDecimal divisor) {
        return remainder(divisor, MathContext.UNLIMITED);
    }

    public BigDecimal[] divideAndRemainder(BigDecimal divisor) {
        return divideAndRemainder(divisor, MathContext.UNLIMITED);
    }

    public BigDecimal pow(int n) {
        if (n < 0 || n > LARGEST_EXPONENT) throw new ArithmeticException("Invalid operation");
        int powerScale = of(unscaled, (long) scale * n).scale;
        return new BigDecimal(unscaled.pow(n), powerScale);
    }

    public BigDecimal negate() {
        return new BigDecimal(unscaled.negate(), scale);
    }

    public BigDecimal abs() {
        return signum() < 0 ? negate() : this;
    }

    public BigDecimal plus() {
        return this;
    }

    // Arithmetic to a precision

    public BigDecimal round(MathContext mc) {
        int excess = mc.precision == 0 ? 0 : precision() - mc.precision;
        if (excess <= 0) return this;
        // Rounding 999 up gives one digit too many again.
        return of(Tens.drop(unscaled, excess, mc.mode), (long) scale - excess).round(mc);
    }

    public BigDecimal add(BigDecimal augend, MathContext mc) {
        return Inexact.add(this, augend, mc);
    }

    public BigDecimal subtract(BigDecimal subtrahend, MathContext mc) {
        return Inexact.add(this, subtrahend.negate(), mc);
    }

    public BigDecimal multiply(BigDecimal multiplicand, MathContext mc) {
        return multiply(multiplicand).round(mc);
    }

    public BigDecimal divide(BigDecimal divisor, MathContext mc) {
        return Inexact.divide(this, divisor, mc);
    }

    public BigDecimal divideToIntegralValue(BigDecimal divisor, MathContext mc) {
        return Inexact.wholeQuotient(this, divisor, mc);
    }

    public BigDecimal remainder(BigDecimal divisor, MathContext mc) {
        return divideAndRemainder(divisor, mc)[1];
    }

    public BigDecimal[] divideAndRemainder(BigDecimal divisor, MathContext mc) {
        BigDecimal quotient = divideToIntegralValue(divisor, mc);
        return new BigDecimal[] {quotient, subtract(quotient.multiply(divisor))};
    }

    public BigDecimal pow(int n, MathContext mc) {
        return mc.precision == 0 ? pow(n) : Inexact.pow(this, n, mc);
    }

    public BigDecimal sqrt(MathContext mc) {
        return Inexact.sqrt(this, mc);
    }

    public BigDecimal negate(MathContext mc) {
        return negate().round(mc);
    }

    public BigDecimal abs(MathContext mc) {
        return abs().round(mc);
    }

    public BigDecimal plus(MathContext mc) {
        return round(mc);
    }

    // Arithmetic to a scale

    public BigDecimal divide(BigDecimal divisor, int scale, RoundingMode mode) {
        Objects.requireNonNull(mode);
        long shift = (long) scale + divisor.scale - this.scale;
        BigInteger dividend = Tens.raise(unscaled, Math.max(shift, 0));
        // A JDK divides small numbers as longs, and so has the VM's message.
        boolean asLongs = dividend.isSmall() && Math.abs(shift) < LONG_DIGITS;
        if (divisor.signum() == 0 && asLongs) throw new ArithmeticException("/ by zero");
        return new BigDecimal(Tens.divide(dividend, Tens.raise(divisor.unscaled, Math.max(-shift, 0)), mode), scale);
    }

    public BigDecimal divide(BigDecimal divisor, RoundingMode mode) {
        return divide(divisor, scale, mode);
    }

    @Deprecated
    public BigDecimal divide(BigDecimal divisor, int scale, int mode) {
        return divide(divisor, scale, modeOf(mode));
    }

    @Deprecated
    public BigDecimal divide(BigDecimal divisor, int mode) {
        return divide(divisor, scale, modeOf(mode));
    }

    public BigDecimal setScale(int newScale, RoundingMode mode) {
        Objects.requireNonNull(mode);
        if (newScale == scale) return this;
        if (newScale > scale) return new BigDecimal(unscaledAt(newScale), newScale);
        return new BigDecimal(Tens.drop(unscaled, (long) scale - newScale, mode), newScale);
    }

    public BigDecimal setScale(int newScale) {
        return setScale(newScale, RoundingMode.UNNECESSARY);
    }

    @Deprecated
    public BigDecimal setScale(int newScale, int mode) {
        return setScale(newScale, modeOf(mode));
    }

    private static RoundingMode modeOf(int constant) {
        if (constant < ROUND_UP || constant > ROUND_UNNECESSARY) {
            throw new IllegalArgumentException("Invalid rounding mode");
        }
        return RoundingMode.valueOf(constant);
    }

    public BigDecimal scaleByPowerOfTen(int n) {
        return of(unscaled, (long) scale - n);
    }

    public BigDecimal movePointLeft(int n) {
        return movePoint(n);
    }

    public BigDecimal movePointRight(int n) {
        return movePoint(-(long) n);
    }

    private BigDecimal movePoint(long left) {
        if (left == 0) return this;
        BigDecimal moved = of(unscaled, scale + left);
        return moved.scale < 0 ? moved.setScale(0) : moved;
    }

    public BigDecimal stripTrailingZeros() {
        return signum() == 0 ? ZERO : stripZerosDownTo(Long.MIN_VALUE / 2);
    }

    /** For a number that is not zero. */
    final BigDecimal stripZerosDownTo(long leastScale) {
        int zeros = Tens.trailingZeros(unscaled, scale - leastScale);
        return zeros == 0 ? this : of(unscaled.divide(Tens.power(zeros)), (long) scale - zeros);
    }

    // Comparing

    @Override
    public int compareTo(BigDecimal val) {
        if (scale == val.scale) return unscaled.compareTo(val.unscaled);
        int sign = signum();
        if (sign != val.signum() || sign == 0) return Integer.compare(sign, val.signum());
        // The sizes usually decide, and spare a huge power of ten.
        if (wholeDigits() != val.wholeDigits()) return sign * Long.compare(wholeDigits(), val.wholeDigits());
        return subtract(val).signum();
    }

    public BigDecimal min(BigDecimal val) {
        return compareTo(val) <= 0 ? this : val;
    }

    public BigDecimal max(BigDecimal val) {
        return compareTo(val) >= 0 ? this : val;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BigDecimal number && scale == number.scale && unscaled.equals(number.unscaled);
    }

    @Override
    public int hashCode() {
        return 31 * unscaled.hashCode() + scale;
    }

    // Converting

    @Override
    public String toString() {
        return DecimalForms.withExponent(this, false);
    }

    public String toEngineeringString() {
        return DecimalForms.withExponent(this, true);
    }

    public String toPlainString() {
        return DecimalForms.plain(this);
    }

    public BigInteger toBigInteger() {
        return setScale(0, RoundingMode.DOWN).unscaled;
    }

    public BigInteger toBigIntegerExact() {
        return setScale(0).unscaled;
    }

    @Override
    public long longValue() {
        // A multiple of 10^64 is a multiple of 2^64 too.
        return scale <= -Long.SIZE ? 0 : toBigInteger().longValue();
    }

    @Override
    public int intValue() {
        return (int) longValue();
    }

    @Override
    public double doubleValue() {
        return scale == 0 ? unscaled.doubleValue() : Double.parseDouble(toString());
    }

    @Override
    public float floatValue() {
        return Float.parseFloat(toString());
    }

    public long longValueExact() {
        return exactly(Long.SIZE);
    }

    public int intValueExact() {
        return (int) exactly(Integer.SIZE);
    }

    public short shortValueExact() {
        return (short) exactly(Short.SIZE);
    }

    public byte byteValueExact() {
        return (byte) exactly(Byte.SIZE);
    }

    private long exactly(int bits) {
        if (signum() != 0 && wholeDigits() > LONG_DIGITS) throw new ArithmeticException("Overflow");
        BigInteger whole = toBigIntegerExact();
        if (whole.bitLength() >= bits) throw new ArithmeticException("Overflow");
        return whole.longValue();
    }
}
