package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;

/** Reads one number as a DecimalFormat's settings say, and stops at the first char that does not belong to it. */
final class DecimalReader {
    private final DecimalFormat format;
    private final String text;
    private int at;
    /** Whether the affixes that were read so far are those of each sign. */
    private boolean positive = true;
    private boolean negative = true;

    DecimalReader(DecimalFormat format, String text) {
        this.format = format;
        this.text = text;
    }

    Number read(ParsePosition position) {
        int start = position.getIndex();
        at = start;
        if (accept(format.symbols.getNaN())) {
            position.setIndex(at);
            return Double.NaN;
        }
        if (!acceptAffix(format.getPositivePrefix(), format.getNegativePrefix())) return fail(position, start);
        boolean infinite = accept(format.symbols.getInfinity());
        BigDecimal magnitude = infinite ? null : readMagnitude();
        if (!infinite && magnitude == null) return fail(position, start);
        int digitsEnd = at;
        acceptAffix(format.getPositiveSuffix(), format.getNegativeSuffix());
        if (positive == negative) return fail(position, digitsEnd);
        position.setIndex(at);
        if (infinite) return (negative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY) / format.getMultiplier();
        BigDecimal value = negative ? magnitude.negate() : magnitude;
        if (format.getMultiplier() == 0) return value.doubleValue() / 0;
        return format.isParseBigDecimal() ? asBigDecimal(value) : asPrimitive(value);
    }

    private static Number fail(ParsePosition position, int index) {
        position.setErrorIndex(index);
        return null;
    }

    private boolean accept(String word) {
        if (!text.startsWith(word, at)) return false;
        at += word.length();
        return true;
    }

    /** If both are there, the longer counts. */
    private boolean acceptAffix(String ofPositive, String ofNegative) {
        int positiveLength = positive && text.startsWith(ofPositive, at) ? ofPositive.length() : -1;
        int negativeLength = negative && text.startsWith(ofNegative, at) ? ofNegative.length() : -1;
        int longest = Math.max(Math.max(positiveLength, negativeLength), 0);
        positive = positiveLength == longest;
        negative = negativeLength == longest;
        at += longest;
        return positive || negative;
    }

    private int digitAt(int index) {
        if (index >= text.length()) return -1;
        int digit = text.charAt(index) - format.symbols.getZeroDigit();
        return digit >= 0 && digit <= 9 ? digit : Character.digit(text.charAt(index), 10);
    }

    /** Null if there is no digit. */
    private BigDecimal readMagnitude() {
        StringBuilder digits = new StringBuilder();
        char point = format.symbols.decimalSeparator(format.monetary);
        int whole = -1;
        int spareComma = -1;
        for (; at < text.length(); at++) {
            char c = text.charAt(at);
            if (digitAt(at) >= 0) {
                digits.append(digitAt(at));
                spareComma = -1;
            } else if (c == point && whole < 0 && !format.isParseIntegerOnly()) {
                whole = digits.length();
            } else if (c == format.symbols.groupingSeparator(format.monetary) && whole < 0 && format.isGroupingUsed()) {
                spareComma = at;
            } else {
                break;
            }
        }
        long scale = (whole < 0 ? 0 : digits.length() - whole) - readExponent();
        if (spareComma >= 0) at = spareComma;
        if (digits.isEmpty()) return null;
        int possibleScale = Math.clamp(scale, -Integer.MAX_VALUE, Integer.MAX_VALUE);
        return new BigDecimal(new BigInteger(digits.toString()), possibleScale);
    }

    private long readExponent() {
        int mark = at;
        boolean present = accept(format.symbols.getExponentSeparator());
        int sign = present && accept(String.valueOf(format.symbols.getMinusSign())) ? -1 : 1;
        if (!present || digitAt(at) < 0) {
            at = mark;
            return 0;
        }
        long exponent = 0;
        while (digitAt(at) >= 0) exponent = Math.min(exponent * 10 + digitAt(at++), Integer.MAX_VALUE);
        return sign * exponent;
    }

    private Number asBigDecimal(BigDecimal value) {
        BigDecimal multiplier = BigDecimal.valueOf(format.getMultiplier());
        try {
            return value.divide(multiplier);
        } catch (ArithmeticException endless) {
            return value.divide(multiplier, format.getRoundingMode());
        }
    }

    /** A Long if it can be, and else a Double. */
    private Number asPrimitive(BigDecimal value) {
        int multiplier = format.getMultiplier();
        boolean negativeZero = negative && value.signum() == 0 && !format.isParseIntegerOnly();
        long whole = value.longValue();
        boolean fits = !negativeZero && value.compareTo(BigDecimal.valueOf(whole)) == 0;
        if (fits && whole % multiplier == 0) return whole / multiplier;
        double real = (negativeZero ? -0.0 : value.doubleValue()) / multiplier;
        boolean becameWhole = format.isParseIntegerOnly() || Double.compare(real, (long) real) == 0;
        if (multiplier != 1 && becameWhole) return (long) real;
        return real;
    }
}
