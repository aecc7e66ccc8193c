package java.math;

import java.util.Arrays;

/** BigDecimals to and from text, and from doubles. */
final class DecimalForms {
    /** A JDK words one complaint differently for a text longer than this. */
    private static final int SHORT_TEXT = 18;
    private static final int MOST_EXPONENT_DIGITS = 10;

    private DecimalForms() {}

    static BigDecimal parse(char[] chars, int offset, int length) {
        if ((offset | length) < 0 || length > chars.length - offset) {
            throw new NumberFormatException("Bad offset or length arguments for char[] input.");
        }
        return parse(new String(chars, offset, length));
    }

    static BigDecimal parse(String text) {
        if (text.isEmpty()) throw new NumberFormatException();
        int start = skipSign(text, 0);
        byte[] digits = new byte[text.length()];
        int count = 0;
        int beforePoint = -1;
        long exponent = 0;
        for (int at = start; at < text.length(); at++) {
            char c = text.charAt(at);
            int digit = Character.digit(c, 10);
            if (digit >= 0) {
                digits[count++] = (byte) digit;
            } else if (c == '.') {
                if (beforePoint >= 0) {
                    throw new NumberFormatException("Character array contains more than one decimal point.");
                }
                beforePoint = count;
            } else if (c == 'e' || c == 'E') {
                exponent = parseExponent(text, at + 1);
                break;
            } else {
                throw strayCharacter(c, text.length() - start);
            }
        }
        if (count == 0) throw new NumberFormatException("No digits found.");
        long scale = (beforePoint < 0 ? 0 : count - beforePoint) - exponent;
        if (scale != (int) scale) throw new NumberFormatException("Scale out of range.");
        BigInteger magnitude = IntegerForms.ofDigits(Arrays.copyOf(digits, count), 10);
        return new BigDecimal(text.charAt(0) == '-' ? magnitude.negate() : magnitude, (int) scale);
    }

    private static int skipSign(String text, int at) {
        return text.startsWith("-", at) || text.startsWith("+", at) ? at + 1 : at;
    }

    private static NumberFormatException strayCharacter(char c, int length) {
        String mark = "\"e\" notation exponential mark.";
        if (length > SHORT_TEXT) return new NumberFormatException("Character array is missing " + mark);
        String kinds = "a decimal digit number, decimal point, nor " + mark;
        return new NumberFormatException("Character " + c + " is neither " + kinds);
    }

    private static long parseExponent(String text, int start) {
        int at = skipSign(text, start);
        if (at == text.length()) throw new NumberFormatException();
        while (at < text.length() && Character.digit(text.charAt(at), 10) == 0) at++;
        if (text.length() - at > MOST_EXPONENT_DIGITS) {
            throw new NumberFormatException("Too many nonzero exponent digits.");
        }
        long exponent = 0;
        for (; at < text.length(); at++) {
            int digit = Character.digit(text.charAt(at), 10);
            if (digit < 0) throw new NumberFormatException("Not a digit.");
            exponent = exponent * 10 + digit;
        }
        if (text.charAt(start) == '-') exponent = -exponent;
        if (exponent != (int) exponent) throw new NumberFormatException("Exponent overflow.");
        return exponent;
    }

    /** A double is an odd integer times a power of two, and 2^-n is 5^n / 10^n. */
    static BigDecimal exactly(double value) {
        if (!Double.isFinite(value)) throw new NumberFormatException("Infinite or NaN");
        if (value == 0) return BigDecimal.ZERO;
        int exponent = Math.getExponent(value) - 52;
        long significand = (long) Math.scalb(value, -exponent);
        int twos = Long.numberOfTrailingZeros(significand);
        BigInteger odd = BigInteger.valueOf(significand >> twos);
        exponent += twos;
        if (exponent >= 0) return new BigDecimal(odd.shiftLeft(exponent));
        return new BigDecimal(odd.multiply(BigInteger.valueOf(5).pow(-exponent)), -exponent);
    }

    static String plain(BigDecimal number) {
        String digits = number.unscaledValue().abs().toString();
        boolean lacksZeros = number.signum() == 0 && number.scale() < 0;
        return lacksZeros ? digits : signed(number, withPoint(digits, (long) digits.length() - number.scale()));
    }

    /** With an exponent if the scale is negative or the number tiny. An engineer's is a multiple of three. */
    static String withExponent(BigDecimal number, boolean engineering) {
        String digits = number.unscaledValue().abs().toString();
        long exponent = digits.length() - 1L - number.scale();
        if (number.scale() >= 0 && exponent >= -6) return signed(number, withPoint(digits, exponent + 1));
        int shift = 0;
        if (engineering) shift = number.signum() == 0 ? -Math.floorMod(-exponent, 3) : Math.floorMod(exponent, 3);
        exponent -= shift;
        String suffix = exponent == 0 ? "" : (exponent > 0 ? "E+" : "E") + exponent;
        return signed(number, withPoint(digits, 1 + shift)).concat(suffix);
    }

    private static String signed(BigDecimal number, String magnitude) {
        return number.signum() < 0 ? "-".concat(magnitude) : magnitude;
    }

    /** Puts the point after so many of the digits, with zeros to fill a gap on either side. */
    private static String withPoint(String digits, long whole) {
        if (whole >= digits.length()) return digits.concat(zeros(whole - digits.length()));
        if (whole <= 0) return "0." + zeros(-whole) + digits;
        return digits.substring(0, (int) whole) + "." + digits.substring((int) whole);
    }

    private static String zeros(long count) {
        return "0".repeat((int) Math.min(count, Integer.MAX_VALUE));
    }
}
