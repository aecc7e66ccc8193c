package java.lang;

/** Numbers to and from text in any radix, for all the boxes. */
final class Digits {
    private Digits() {}

    /** Parses a number between {@code min} and {@code ~min}. */
    static long parse(String text, int radix, long min) {
        return parse(text, radix, min, false);
    }

    static long parse(CharSequence text, int begin, int end, int radix, long min) {
        if (begin < 0 || begin > end || end > text.length()) throw new IndexOutOfBoundsException();
        // The JDK's Long says less than its Integer about an empty range.
        boolean isRadix = radix >= Character.MIN_RADIX && radix <= Character.MAX_RADIX;
        if (begin == end && isRadix && min == Long.MIN_VALUE) throw new NumberFormatException("");
        return parse(text.subSequence(begin, end).toString(), radix, min, true);
    }

    private static long parse(String text, int radix, long min, boolean namesIndex) {
        check(text, radix);
        int length = text.length();
        char sign = length > 1 ? text.charAt(0) : '0';
        int start = sign == '-' || sign == '+' ? 1 : 0;
        // The sum is kept negative, since that side of zero has room for one more value.
        long floor = sign == '-' ? min : min + 1, lastSafe = floor / radix, sum = 0;
        for (int i = start; i < length; i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0 || sum < lastSafe || sum * radix < floor + digit) {
                throw namesIndex ? malformedAt(text, i) : malformed(text, radix);
            }
            sum = sum * radix - digit;
        }
        return sign == '-' ? sum : -sum;
    }

    static long parseUnsigned(String text, int radix, long max, String type) {
        check(text, radix);
        if (text.charAt(0) == '-') {
            throw new NumberFormatException("Illegal leading minus sign on unsigned string " + text + ".");
        }
        long sum = 0;
        for (int i = text.length() > 1 && text.charAt(0) == '+' ? 1 : 0; i < text.length(); i++) {
            int digit = Character.digit(text.charAt(i), radix);
            if (digit < 0) throw malformed(text, radix);
            if (Long.compareUnsigned(sum, Long.divideUnsigned(max - digit, radix)) > 0) {
                throw new NumberFormatException("String value " + text + " exceeds range of unsigned " + type + ".");
            }
            sum = sum * radix + digit;
        }
        return sum;
    }

    /** Parses a number whose prefix gives its radix, as in source code. */
    static long decode(String text, long min) {
        if (text.isEmpty()) throw new NumberFormatException("Zero length string");
        boolean negative = text.startsWith("-");
        String rest = text.substring(negative || text.startsWith("+") ? 1 : 0);
        int prefix = rest.regionMatches(true, 0, "0x", 0, 2) ? 2 : rest.startsWith("#") ? 1 : 0;
        int radix = prefix > 0 ? 16 : rest.length() > 1 && rest.startsWith("0") ? 8 : 10;
        rest = rest.substring(radix == 8 ? 1 : prefix);
        if (rest.startsWith("-") || rest.startsWith("+")) {
            throw new NumberFormatException("Sign character in wrong position");
        }
        return parse(negative ? "-" + rest : rest, radix, min);
    }

    static String signed(long value, int radix) {
        return value < 0 ? "-".concat(unsigned(-value, radix)) : unsigned(value, radix);
    }

    static String unsigned(long value, int radix) {
        if (radix < Character.MIN_RADIX || radix > Character.MAX_RADIX) radix = 10;
        char[] digits = new char[64];
        int start = digits.length;
        do {
            long rest = value < 0 ? Long.divideUnsigned(value, radix) : value / radix;
            int digit = (int) (value - rest * radix);
            digits[--start] = (char) (digit < 10 ? '0' + digit : 'a' - 10 + digit);
            value = rest;
        } while (value != 0);
        return String.valueOf(digits, start, digits.length - start);
    }

    /** A finite value in hexadecimal, from its IEEE 754 fields, the fraction widened to 52 bits. */
    static String hexFloat(boolean negative, int exponent, long fraction, int bias) {
        String digits = unsigned(fraction | 1L << 52, 16);
        int end = digits.length();
        while (end > 2 && digits.charAt(end - 1) == '0') end--;
        int power = exponent != 0 ? exponent - bias : fraction != 0 ? 1 - bias : 0;
        return (negative ? "-0x" : "0x") + (exponent == 0 ? "0." : "1.") + digits.substring(1, end) + "p" + power;
    }

    private static void check(String text, int radix) {
        if (text == null) throw new NumberFormatException("Cannot parse null string");
        if (radix < 2) throw new NumberFormatException("radix " + radix + " less than Character.MIN_RADIX");
        if (radix > 36) throw new NumberFormatException("radix " + radix + " greater than Character.MAX_RADIX");
        if (text.isEmpty()) throw malformed(text, radix);
    }

    private static NumberFormatException malformedAt(String text, int index) {
        boolean onlySign = text.equals("-") || text.equals("+");
        return new NumberFormatException("Error at index " + (onlySign ? 1 : index) + " in: \"" + text + "\"");
    }

    private static NumberFormatException malformed(String text, int radix) {
        String base = radix == 10 ? "" : " under radix " + radix;
        return new NumberFormatException("For input string: \"" + text + "\"" + base);
    }
}
