package java.math;

import java.util.Arrays;
import java.util.Objects;
import java.util.Random;
import jdk.internal.vm.Bignums;

/** BigIntegers from digits, and to and from bytes, the most significant first. */
final class IntegerForms {
    private IntegerForms() {}

    static BigInteger parse(String text, int radix) {
        int length = text.length();
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) {
            throw new NumberFormatException("Radix out of range");
        }
        int minus = text.lastIndexOf('-');
        int plus = text.lastIndexOf('+');
        if (minus > 0 || plus > 0) throw new NumberFormatException("Illegal embedded sign character");
        int start = minus == 0 || plus == 0 ? 1 : 0;
        if (start == length) throw new NumberFormatException("Zero length BigInteger");
        while (start < length && Character.digit(text.charAt(start), radix) == 0) start++;

        byte[] digits = new byte[length - start];
        for (int i = 0; i < digits.length; i++) {
            digits[i] = (byte) Character.digit(text.charAt(start + i), radix);
            if (digits[i] < 0) throw badDigit(text.substring(start), i, radix);
        }
        BigInteger magnitude = ofDigits(digits, radix);
        return minus == 0 ? magnitude.negate() : magnitude;
    }

    static BigInteger ofDigits(byte[] digits, int radix) {
        long value = 0;
        for (byte digit : digits) {
            if (value >= Long.MAX_VALUE / Character.MAX_RADIX) return BigInteger.of(Bignums.parse(digits, radix));
            value = value * radix + digit;
        }
        return BigInteger.valueOf(value);
    }

    /** A JDK's message shows only a group of as many digits as an int holds, counted from the right. */
    private static NumberFormatException badDigit(String digits, int index, int radix) {
        int group = 0;
        for (long power = radix; power <= Integer.MAX_VALUE; power *= radix) group++;
        int end = index + 1 + (digits.length() - 1 - index) % group;
        String shown = digits.substring(Math.max(end - group, 0), end);
        String base = radix == 10 ? "" : " under radix " + radix;
        return new NumberFormatException("For input string: \"" + shown + "\"" + base);
    }

    static BigInteger ofMagnitude(int signum, byte[] bytes, int offset, int length) {
        if (signum < -1 || signum > 1) throw new NumberFormatException("Invalid signum value");
        Objects.checkFromIndexSize(offset, length, bytes.length);
        int[] words = new int[1 + (int) ((length + 3L) / 4)];
        for (int i = 0; i < length; i++) words[1 + i / 4] |= (bytes[offset + length - 1 - i] & 0xFF) << 8 * (i % 4);
        int used = words.length;
        while (used > 1 && words[used - 1] == 0) used--;
        if (used > 1 && signum == 0) throw new NumberFormatException("signum-magnitude mismatch");
        words[0] = signum;
        return BigInteger.of(Arrays.copyOf(words, used));
    }

    static BigInteger ofTwosComplement(byte[] bytes, int offset, int length) {
        if (bytes.length == 0) throw new NumberFormatException("Zero length BigInteger");
        Objects.checkFromIndexSize(offset, length, bytes.length);
        if (length == 0 || bytes[offset] >= 0) return ofMagnitude(1, bytes, offset, length);
        byte[] flipped = new byte[length];
        for (int i = 0; i < length; i++) flipped[i] = (byte) ~bytes[offset + i];
        return ofMagnitude(1, flipped, 0, length).not();
    }

    static byte[] toTwosComplement(BigInteger number) {
        boolean negative = number.signum() < 0;
        int[] words = (negative ? number.not() : number).words();
        byte[] bytes = new byte[number.bitLength() / 8 + 1];
        for (int i = 0; i < bytes.length; i++) {
            int bits = 1 + i / 4 < words.length ? words[1 + i / 4] >> 8 * (i % 4) : 0;
            bytes[bytes.length - 1 - i] = (byte) (negative ? ~bits : bits);
        }
        return bytes;
    }

    static BigInteger ofRandomBits(int bits, Random random) {
        if (bits < 0) throw new IllegalArgumentException("numBits must be non-negative");
        if (bits == 0) return BigInteger.ZERO;
        byte[] bytes = new byte[(bits - 1) / 8 + 1];
        random.nextBytes(bytes);
        int spareBits = -bits & 7;
        bytes[0] &= (byte) (0xFF >> spareBits);
        return ofMagnitude(1, bytes, 0, bytes.length);
    }
}
