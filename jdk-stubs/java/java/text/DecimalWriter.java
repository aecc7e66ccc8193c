package java.text;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Writes one number as a DecimalFormat's settings say. */
final class DecimalWriter {
    /** No double or long has more digits than these, so greater limits apply only to big numbers. */
    private static final int DOUBLE_WHOLE_DIGITS = 309, DOUBLE_FRACTION_DIGITS = 340;

    private final DecimalFormat format;
    private final StringBuffer out;
    private final FieldPosition position;
    private final int leastWhole;
    private final int mostWhole;
    private final int leastFraction;
    private final int mostFraction;
    /** The rounded magnitude is 0.digits times ten to the power of {@code point}. There is no 0 at either end. */
    private String digits;
    private int point;

    DecimalWriter(DecimalFormat format, StringBuffer out, FieldPosition position, boolean big) {
        this.format = format;
        this.out = out;
        this.position = position;
        int wholeLimit = big ? Integer.MAX_VALUE : DOUBLE_WHOLE_DIGITS;
        int fractionLimit = big ? Integer.MAX_VALUE : DOUBLE_FRACTION_DIGITS;
        leastWhole = Math.min(format.getMinimumIntegerDigits(), wholeLimit);
        mostWhole = Math.min(format.getMaximumIntegerDigits(), wholeLimit);
        leastFraction = Math.min(format.getMinimumFractionDigits(), fractionLimit);
        mostFraction = Math.min(format.getMaximumFractionDigits(), fractionLimit);
        position.setBeginIndex(0);
        position.setEndIndex(0);
    }

    StringBuffer write(BigDecimal number) {
        BigDecimal product = number.multiply(BigDecimal.valueOf(format.getMultiplier()));
        round(product);
        return writeSigned(product.signum() < 0);
    }

    StringBuffer write(double number) {
        double product = number * format.getMultiplier();
        if (Double.isNaN(product)) {
            writeWord(format.symbols.getNaN());
            return out;
        }
        // An infinity is left without digits.
        if (Double.isFinite(product)) round(decimalOf(product));
        return writeSigned(Double.compare(product, 0.0) < 0);
    }

    /** The digits of Double.toString, unless they seem to be a tie: 0.15 is a little less, and so rounds down. */
    private BigDecimal decimalOf(double number) {
        BigDecimal shortest = BigDecimal.valueOf(number).stripTrailingZeros();
        RoundingMode mode = format.getRoundingMode();
        boolean toNearest = mode.name().startsWith("HALF");
        if (!toNearest || shortest.scale() - keptScale(shortest) != 1) return shortest;
        // JDK 17 judges two kinds of tie otherwise: those of whole numbers, and a lone 5 after three zeros or more.
        boolean loneDigit = shortest.precision() == 1 && shortest.scale() > 3;
        if (loneDigit && mode == RoundingMode.HALF_EVEN) return shortest;
        boolean away = loneDigit || number == (long) number;
        return new BigDecimal(away ? number + Math.copySign(Math.ulp(number), number) : number);
    }

    private long keptScale(BigDecimal number) {
        if (format.exponentDigits == 0) return mostFraction;
        return (long) mostWhole + mostFraction + number.scale() - number.precision();
    }

    private void round(BigDecimal number) {
        long scale = keptScale(number);
        if (format.getRoundingMode() == RoundingMode.UNNECESSARY && number.stripTrailingZeros().scale() > scale) {
            throw new ArithmeticException(
                    "Rounding needed with the rounding mode being set to RoundingMode.UNNECESSARY");
        }
        // As in a JDK, what lies wholly beyond the first dropped place is zero in every mode.
        if (number.scale() - number.precision() > scale) number = BigDecimal.ZERO;
        if (number.scale() > scale) number = number.setScale((int) scale, format.getRoundingMode());
        number = number.stripTrailingZeros();
        digits = number.signum() == 0 ? "" : number.unscaledValue().abs().toString();
        point = Math.subtractExact(digits.length(), number.scale());
    }

    private StringBuffer writeSigned(boolean negative) {
        out.append(negative ? format.getNegativePrefix() : format.getPositivePrefix());
        if (digits == null) writeWord(format.symbols.getInfinity());
        else if (format.exponentDigits > 0) writeScientific();
        else writeFixed();
        return out.append(negative ? format.getNegativeSuffix() : format.getPositiveSuffix());
    }

    private void writeWord(String word) {
        int begin = out.length();
        out.append(word);
        endField(NumberFormat.INTEGER_FIELD, begin);
    }

    private void writeFixed() {
        int whole = Math.min(Math.max(point, leastWhole), mostWhole);
        int fraction = Math.max(digits.length() - point, leastFraction);
        int groupSize = format.isGroupingUsed() ? format.getGroupingSize() : 0;
        // Something must be written.
        if (whole == 0 && fraction == 0) writeWord(String.valueOf(format.symbols.getZeroDigit()));
        else writeWhole(point - whole, point, groupSize);
        writeFraction(point, fraction);
    }

    /** If more whole digits are allowed than required, the exponent is a multiple of their number. */
    private void writeScientific() {
        boolean engineering = mostWhole > 1 && mostWhole > leastWhole;
        int whole = !engineering ? leastWhole : digits.isEmpty() ? 1 : Math.floorMod(point - 1, mostWhole) + 1;
        long shown = Math.max(digits.length(), (long) leastWhole + leastFraction);
        writeWhole(0, whole, 0);
        writeFraction(whole, (int) Math.max(shown - whole, 0));

        long exponent = digits.isEmpty() ? 0 : (long) point - whole;
        out.append(format.symbols.getExponentSeparator());
        if (exponent < 0) out.append(format.symbols.getMinusSign());
        digits = Long.toString(Math.abs(exponent));
        for (int i = Math.min(digits.length() - format.exponentDigits, 0); i < digits.length(); i++) writeDigit(i);
    }

    private void writeWhole(int from, int to, int groupSize) {
        int begin = out.length();
        for (int i = from; i < to; i++) {
            if (i > from && groupSize > 0 && (to - i) % groupSize == 0) {
                out.append(format.symbols.groupingSeparator(format.monetary));
            }
            writeDigit(i);
        }
        endField(NumberFormat.INTEGER_FIELD, begin);
    }

    private void writeFraction(int from, int count) {
        if (count > 0 || format.isDecimalSeparatorAlwaysShown()) {
            out.append(format.symbols.decimalSeparator(format.monetary));
        }
        int begin = out.length();
        for (int i = 0; i < count; i++) writeDigit(from + i);
        endField(NumberFormat.FRACTION_FIELD, begin);
    }

    /** There are zeros beyond either end. */
    private void writeDigit(int index) {
        int value = index >= 0 && index < digits.length() ? digits.charAt(index) - '0' : 0;
        out.append((char) (format.symbols.getZeroDigit() + value));
    }

    private void endField(int field, int begin) {
        if (position.getField() != field) return;
        position.setBeginIndex(begin);
        position.setEndIndex(out.length());
    }
}
