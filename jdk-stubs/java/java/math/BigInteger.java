package java.math;

import java.util.Arrays;
import java.util.Random;
import jdk.internal.vm.Bignums;

/**
 * An integer of any size below 2^(2^31 - 1).
 *
 * <p>One whose magnitude fits in 63 bits is kept in a long, and most work on such numbers is done here. Any other is an
 * array of words, and {@link Bignums} does the work. Each value has just one of the two forms.
 */
public class BigInteger extends Number implements Comparable<BigInteger> {
    private static final int LARGEST_SHARED = 16;
    private static final BigInteger[] SHARED = new BigInteger[2 * LARGEST_SHARED + 1];

    static {
        for (int i = 0; i < SHARED.length; i++) SHARED[i] = new BigInteger(i - LARGEST_SHARED, (int[]) null);
    }

    public static final BigInteger ZERO = valueOf(0), ONE = valueOf(1), TWO = valueOf(2), TEN = valueOf(10);

    /** The value if there are no words, and otherwise the sign. */
    final long small;
    private final int[] words;

    private BigInteger(long small, int[] words) {
        this.small = small;
        this.words = words;
    }

    private BigInteger(BigInteger value) {
        this(value.small, value.words);
    }

    public BigInteger(String text) {
        this(text, 10);
    }

    public BigInteger(String text, int radix) {
        this(IntegerForms.parse(text, radix));
    }

    public BigInteger(byte[] twosComplement) {
        this(twosComplement, 0, twosComplement.length);
    }

    public BigInteger(byte[] twosComplement, int offset, int length) {
        this(IntegerForms.ofTwosComplement(twosComplement, offset, length));
    }

    public BigInteger(int signum, byte[] magnitude) {
        this(signum, magnitude, 0, magnitude.length);
    }

    public BigInteger(int signum, byte[] magnitude, int offset, int length) {
        this(IntegerForms.ofMagnitude(signum, magnitude, offset, length));
    }

    public BigInteger(int bits, Random random) {
        this(IntegerForms.ofRandomBits(bits, random));
    }

    public BigInteger(int bitLength, int certainty, Random random) {
        this(Primes.random(bitLength, certainty, random));
    }

    public static BigInteger probablePrime(int bitLength, Random random) {
        return Primes.random(bitLength, Primes.USUAL_CERTAINTY, random);
    }

    public static BigInteger valueOf(long value) {
        return value >= -LARGEST_SHARED && value <= LARGEST_SHARED ? SHARED[(int) value + LARGEST_SHARED] : of(value);
    }

    // The two forms

    /** Programs do compare results with ZERO by ==, which mostly works on a JDK. */
    private static BigInteger of(long value) {
        if (value == Long.MIN_VALUE) return new BigInteger(-1, new int[] {-1, 0, Integer.MIN_VALUE});
        return value == 0 ? ZERO : new BigInteger(value, null);
    }

    static BigInteger of(int[] words) {
        long bits = magnitudeBits(words);
        if (bits >= Long.SIZE) {
            checkBits(bits);
            return new BigInteger(words[0], words);
        }
        return of(words[0] * lowMagnitude(words));
    }

    private static long magnitudeBits(int[] words) {
        return words.length == 1 ? 0 : 32L * (words.length - 1) - Integer.numberOfLeadingZeros(words[words.length - 1]);
    }

    private static long lowMagnitude(int[] words) {
        long low = words.length > 1 ? words[1] & 0xFFFF_FFFFL : 0;
        return words.length > 2 ? (long) words[2] << 32 | low : low;
    }

    private static void checkBits(long bits) {
        if (bits > Integer.MAX_VALUE) throw new ArithmeticException("BigInteger would overflow supported range");
    }

    final boolean isSmall() {
        return words == null;
    }

    final int[] words() {
        if (words != null) return words;
        long magnitude = Math.abs(small);
        if (magnitude >> 32 != 0) return new int[] {signum(), (int) magnitude, (int) (magnitude >> 32)};
        return magnitude == 0 ? new int[] {0} : new int[] {signum(), (int) magnitude};
    }

    final int magnitudeBits() {
        return words == null ? Long.SIZE - Long.numberOfLeadingZeros(Math.abs(small)) : (int) magnitudeBits(words);
    }

    // Arithmetic

    public int signum() {
        return small > 0 ? 1 : small < 0 ? -1 : 0;
    }

    public BigInteger negate() {
        if (words == null) return of(-small);
        int[] negated = words.clone();
        negated[0] = -words[0];
        return new BigInteger(-small, negated);
    }

    public BigInteger abs() {
        return small < 0 ? negate() : this;
    }

    public BigInteger add(BigInteger val) {
        long sum = small + val.small;
        if (words == null && val.words == null && ((small ^ sum) & (val.small ^ sum)) >= 0) return of(sum);
        return of(Bignums.add(words(), val.words()));
    }

    public BigInteger subtract(BigInteger val) {
        long difference = small - val.small;
        if (words == null && val.words == null && ((small ^ val.small) & (small ^ difference)) >= 0) {
            return of(difference);
        }
        return of(Bignums.subtract(words(), val.words()));
    }

    public BigInteger multiply(BigInteger val) {
        long product = small * val.small;
        if (words == null && val.words == null && Math.multiplyHigh(small, val.small) == product >> 63) {
            return of(product);
        }
        checkBits((long) magnitudeBits() + val.magnitudeBits() - 1);
        return of(Bignums.multiply(words(), val.words()));
    }

    public BigInteger divide(BigInteger val) {
        checkDivisor(val);
        if (words == null && val.words == null) return of(small / val.small);
        return of(Bignums.divide(words(), val.words()));
    }

    public BigInteger remainder(BigInteger val) {
        checkDivisor(val);
        if (words == null && val.words == null) return of(small % val.small);
        return of(Bignums.remainder(words(), val.words()));
    }

    public BigInteger[] divideAndRemainder(BigInteger val) {
        BigInteger quotient = divide(val);
        return new BigInteger[] {quotient, subtract(quotient.multiply(val))};
    }

    private static void checkDivisor(BigInteger val) {
        if (val.small == 0) throw new ArithmeticException("BigInteger divide by zero");
    }

    public BigInteger pow(int exponent) {
        if (exponent < 0) throw new ArithmeticException("Negative exponent");
        if (exponent == 0) return ONE;
        int bits = magnitudeBits();
        if (bits <= 1) return exponent % 2 == 0 ? abs() : this;
        int dropped = Math.max(bits - 32, 0);
        double logarithm = dropped + Math.log(abs().shiftRight(dropped).small) / Math.log(2);
        long powerBits = (long) (logarithm * exponent);
        checkBits(powerBits);
        return of(Bignums.pow(words(), exponent, (int) powerBits));
    }

    public BigInteger sqrt() {
        if (small < 0) throw new ArithmeticException("Negative BigInteger");
        return of(Bignums.sqrt(words()));
    }

    public BigInteger[] sqrtAndRemainder() {
        BigInteger root = sqrt();
        return new BigInteger[] {root, subtract(root.multiply(root))};
    }

    public BigInteger gcd(BigInteger val) {
        return of(Bignums.gcd(words(), val.words()));
    }

    // Modular arithmetic and primes

    public BigInteger mod(BigInteger m) {
        if (m.small <= 0) throw new ArithmeticException("BigInteger: modulus not positive");
        BigInteger rest = remainder(m);
        return rest.small < 0 ? rest.add(m) : rest;
    }

    public BigInteger modPow(BigInteger exponent, BigInteger m) {
        BigInteger base = mod(m);
        if (exponent.small < 0) base = base.modInverse(m);
        return of(Bignums.modPow(base.words(), exponent.abs().words(), m.words()));
    }

    public BigInteger modInverse(BigInteger m) {
        BigInteger reduced = mod(m);
        if (m.equals(ONE)) return ZERO;
        BigInteger inverse = of(Bignums.modInverse(reduced.words(), m.words()));
        if (inverse.small == 0) throw new ArithmeticException("BigInteger not invertible.");
        return inverse;
    }

    public boolean isProbablePrime(int certainty) {
        return certainty <= 0 || Primes.isPrime(abs(), certainty, null);
    }

    public BigInteger nextProbablePrime() {
        if (small < 0) throw new ArithmeticException("start < 0: " + this);
        return Primes.after(this);
    }

    // Bits, as if in two's complement

    public BigInteger shiftLeft(int distance) {
        return shift(distance);
    }

    public BigInteger shiftRight(int distance) {
        return shift(-(long) distance);
    }

    private BigInteger shift(long left) {
        if (small == 0) return ZERO;
        long bits = magnitudeBits() + left;
        if (bits <= 0) return valueOf(small >> 63);
        if (words == null && bits < Long.SIZE) return of(left < 0 ? small >> -left : small << left);
        checkBits(bits);
        return of(Bignums.shift(words(), (int) left));
    }

    public BigInteger and(BigInteger val) {
        return words == null && val.words == null ? valueOf(small & val.small) : of(Bignums.and(words(), val.words()));
    }

    public BigInteger or(BigInteger val) {
        return words == null && val.words == null ? valueOf(small | val.small) : of(Bignums.or(words(), val.words()));
    }

    public BigInteger xor(BigInteger val) {
        return words == null && val.words == null ? valueOf(small ^ val.small) : of(Bignums.xor(words(), val.words()));
    }

    public BigInteger not() {
        return valueOf(-1).subtract(this);
    }

    public BigInteger andNot(BigInteger val) {
        return and(val.not());
    }

    public boolean testBit(int bit) {
        if (bit < 0) throw new ArithmeticException("Negative bit address");
        if (words == null) return (small >> Math.min(bit, 63) & 1) != 0;
        int index = 1 + bit / 32;
        boolean inMagnitude = index < words.length && (words[index] >> bit & 1) != 0;
        // Negation flips the bits above the lowest one.
        return small < 0 && bit > getLowestSetBit() ? !inMagnitude : inMagnitude;
    }

    public BigInteger setBit(int bit) {
        return testBit(bit) ? this : add(ONE.shiftLeft(bit));
    }

    public BigInteger clearBit(int bit) {
        return testBit(bit) ? subtract(ONE.shiftLeft(bit)) : this;
    }

    public BigInteger flipBit(int bit) {
        return testBit(bit) ? clearBit(bit) : setBit(bit);
    }

    public int getLowestSetBit() {
        if (words == null) return small == 0 ? -1 : Long.numberOfTrailingZeros(small);
        int index = 1;
        while (words[index] == 0) index++;
        return 32 * (index - 1) + Integer.numberOfTrailingZeros(words[index]);
    }

    public int bitLength() {
        int bits = magnitudeBits();
        boolean negatedPowerOfTwo = small < 0 && getLowestSetBit() == bits - 1;
        return negatedPowerOfTwo ? bits - 1 : bits;
    }

    public int bitCount() {
        int[] positive = (small < 0 ? not() : this).words();
        int count = 0;
        for (int i = 1; i < positive.length; i++) count += Integer.bitCount(positive[i]);
        return count;
    }

    // Comparing

    @Override
    public int compareTo(BigInteger val) {
        if (words == null && val.words == null) return Long.compare(small, val.small);
        int sign = signum();
        return sign != val.signum() ? Integer.compare(sign, val.signum()) : sign * compareMagnitude(val);
    }

    final int compareMagnitude(BigInteger val) {
        if (words == null) return val.words == null ? Long.compare(Math.abs(small), Math.abs(val.small)) : -1;
        if (val.words == null) return 1;
        if (words.length != val.words.length) return Integer.compare(words.length, val.words.length);
        int index = words.length - 1;
        while (index > 1 && words[index] == val.words[index]) index--;
        return Integer.compareUnsigned(words[index], val.words[index]);
    }

    public BigInteger min(BigInteger val) {
        return compareTo(val) < 0 ? this : val;
    }

    public BigInteger max(BigInteger val) {
        return compareTo(val) > 0 ? this : val;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof BigInteger number && small == number.small && Arrays.equals(words, number.words);
    }

    @Override
    public int hashCode() {
        int[] all = words();
        int hash = 0;
        for (int i = all.length - 1; i > 0; i--) hash = 31 * hash + all[i];
        return hash * all[0];
    }

    // Converting

    @Override
    public String toString() {
        return words == null ? Long.toString(small) : Bignums.format(words, 10);
    }

    public String toString(int radix) {
        return Bignums.format(words(), radix < Character.MIN_RADIX || radix > Character.MAX_RADIX ? 10 : radix);
    }

    public byte[] toByteArray() {
        return IntegerForms.toTwosComplement(this);
    }

    @Override
    public int intValue() {
        return (int) longValue();
    }

    @Override
    public long longValue() {
        return words == null ? small : small * lowMagnitude(words);
    }

    @Override
    public float floatValue() {
        return words == null ? small : Math.scalb((float) leadingBits(), droppedBits());
    }

    @Override
    public double doubleValue() {
        return words == null ? small : Math.scalb((double) leadingBits(), droppedBits());
    }

    private int droppedBits() {
        return magnitudeBits() - (Long.SIZE - 1);
    }

    /** The last of them is set if any dropped bit is, so that they round as the whole number would. */
    private long leadingBits() {
        long leading = abs().shiftRight(droppedBits()).small;
        return small * (getLowestSetBit() < droppedBits() ? leading | 1 : leading);
    }

    public long longValueExact() {
        return exactly(Long.SIZE, "long");
    }

    public int intValueExact() {
        return (int) exactly(Integer.SIZE, "int");
    }

    public short shortValueExact() {
        return (short) exactly(Short.SIZE, "short");
    }

    public byte byteValueExact() {
        return (byte) exactly(Byte.SIZE, "byte");
    }

    private long exactly(int bits, String type) {
        if (bitLength() >= bits) throw new ArithmeticException("BigInteger out of " + type + " range");
        return longValue();
    }
}
