package java.util;

import java.math.BigDecimal;

/** A finite magnitude as Formatter sees it: the digits of its toString, which it rounds half up. */
final class DecimalDigits {
    /** The value is 0.digits times ten to the power of {@code point}. Only zero starts with a 0. */
    private String digits;
    private int point;

    DecimalDigits(double magnitude) {
        String text = Double.toString(magnitude);
        int dot = text.indexOf('.'), e = text.indexOf('E'), zeros = 0;
        digits = text.substring(0, dot).concat(text.substring(dot + 1, e < 0 ? text.length() : e));
        while (magnitude != 0 && digits.charAt(zeros) == '0') zeros++;
        digits = digits.substring(zeros);
        point = dot - zeros + (e < 0 ? 0 : Integer.parseInt(text.substring(e + 1)));
    }

    DecimalDigits(BigDecimal magnitude) {
        digits = magnitude.unscaledValue().toString();
        point = Math.subtractExact(digits.length(), magnitude.scale());
    }

    /** Keeps this many digits. */
    private void round(long wanted) {
        if (wanted >= digits.length()) return;
        int count = (int) Math.max(wanted, 0);
        if (wanted < 0 || digits.charAt(count) < '5') {
            digits = digits.substring(0, count);
            return;
        }
        while (count > 0 && digits.charAt(count - 1) == '9') count--;
        if (count == 0) point++;
        digits = count == 0 ? "1"
                : digits.substring(0, count - 1).concat(String.valueOf((char) (digits.charAt(count - 1) + 1)));
    }

    /** The digits around a decimal point that follows the first {@code whole} of them, with zeros beyond either end. */
    private StringBuilder lay(int whole, int places, boolean alwaysPoint) {
        StringBuilder text = new StringBuilder(whole > 0 ? "" : "0");
        for (int i = 0; i < whole; i++) text.append(digit(i));
        if (places > 0 || alwaysPoint) text.append('.');
        for (int i = 0; i < places; i++) text.append(digit(whole + i));
        return text;
    }

    private char digit(int index) {
        return index >= 0 && index < digits.length() ? digits.charAt(index) : '0';
    }

    /** %f */
    String fixed(int places, boolean alwaysPoint) {
        if (digits.startsWith("0")) point = 1;
        round((long) point + places);
        return lay(point, places, alwaysPoint).toString();
    }

    /** %e */
    String scientific(int places, boolean alwaysPoint) {
        round(places + 1L);
        int exponent = Math.abs(point - 1);
        return lay(1, places, alwaysPoint).append(point < 1 ? "e-" : "e+").append(exponent < 10 ? "0"
                : "").append(exponent).toString();
    }

    /** %g */
    String general(int significant) {
        round(significant);
        boolean plain = digits.startsWith("0") ? point == 1 : point > -4 && point <= significant;
        return plain ? fixed(significant - point, false) : scientific(significant - 1, false);
    }

    /** %a without its 0x. With a precision, a subnormal value is normalized, and rounding is half even. */
    static String hexadecimal(double magnitude, int precision) {
        long fraction = Double.doubleToRawLongBits(magnitude) & (1L << 52) - 1;
        int exponent = (int) (Double.doubleToRawLongBits(magnitude) >>> 52) - 1023,
                places = precision == 0 ? 1 : precision;
        String lead = exponent == -1023 ? "0." : "1.";
        if (exponent == -1023) exponent = magnitude == 0 ? 0 : -1022;
        if (magnitude != 0 && places > 0 && places < 13) {
            int shift = lead.equals("0.") ? Long.numberOfLeadingZeros(fraction) - 11 : 0;
            long unit = 1L << 52 - 4 * places, whole = fraction << shift | 1L << 52;
            whole = whole + unit / 2 - 1 + ((whole & unit) == 0 ? 0 : 1) & -unit;
            exponent += (int) (whole >>> 53) - shift;
            fraction = whole & (1L << 52) - 1;
            lead = "1.";
        }
        String hex = Long.toHexString(fraction | 1L << 52).substring(1);
        int length = hex.length();
        while (length > 1 && hex.charAt(length - 1) == '0') length--;
        return lead + hex.substring(0, length) + "0".repeat(Math.max(places - length, 0)) + "p" + exponent;
    }
}
