package java.text;

import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** A format for numbers, with limits on their digits. Its factories give each locale's usual DecimalFormats. */
public abstract class NumberFormat extends Format {
    public static final int INTEGER_FIELD = 0, FRACTION_FIELD = 1;

    private int minimumIntegerDigits = 1;
    private int maximumIntegerDigits = 40;
    private int minimumFractionDigits;
    private int maximumFractionDigits = 3;
    private boolean groupingUsed = true;
    private boolean parseIntegerOnly;

    protected NumberFormat() {}

    public static final NumberFormat getInstance() {
        return getInstance(Locale.getDefault());
    }

    public static NumberFormat getInstance(Locale locale) {
        return getNumberInstance(locale);
    }

    public static final NumberFormat getNumberInstance() {
        return getNumberInstance(Locale.getDefault());
    }

    public static NumberFormat getNumberInstance(Locale locale) {
        return new DecimalFormat(DecimalFormat.GENERAL_PATTERN, new DecimalFormatSymbols(locale));
    }

    public static final NumberFormat getIntegerInstance() {
        return getIntegerInstance(Locale.getDefault());
    }

    public static NumberFormat getIntegerInstance(Locale locale) {
        NumberFormat format = new DecimalFormat("#,##0", new DecimalFormatSymbols(locale));
        format.setParseIntegerOnly(true);
        return format;
    }

    public static final NumberFormat getPercentInstance() {
        return getPercentInstance(Locale.getDefault());
    }

    public static NumberFormat getPercentInstance(Locale locale) {
        return new DecimalFormat("#,##0%", new DecimalFormatSymbols(locale));
    }

    public static final NumberFormat getCurrencyInstance() {
        return getCurrencyInstance(Locale.getDefault());
    }

    public static NumberFormat getCurrencyInstance(Locale locale) {
        String pattern = locale.getLanguage().isEmpty() ? "\u00A4\u00A0#,##0.00" : "\u00A4#,##0.00";
        return new DecimalFormat(pattern, new DecimalFormatSymbols(locale));
    }

    public abstract StringBuffer format(double number, StringBuffer result, FieldPosition position);

    public abstract StringBuffer format(long number, StringBuffer result, FieldPosition position);

    public abstract Number parse(String source, ParsePosition position);

    public final String format(double number) {
        return format(number, new StringBuffer(), new FieldPosition(0)).toString();
    }

    public final String format(long number) {
        return format(number, new StringBuffer(), new FieldPosition(0)).toString();
    }

    @Override
    public StringBuffer format(Object object, StringBuffer result, FieldPosition position) {
        if (!(object instanceof Number number)) {
            throw new IllegalArgumentException("Cannot format given Object as a Number");
        }
        if (isLong(number)) return format(number.longValue(), result, position);
        return format(number.doubleValue(), result, position);
    }

    static boolean isLong(Object number) {
        return number instanceof Integer || number instanceof Long || number instanceof Short || number instanceof Byte
                || number instanceof BigInteger big && big.bitLength() < Long.SIZE
                || number instanceof AtomicInteger || number instanceof AtomicLong;
    }

    public Number parse(String source) throws ParseException {
        ParsePosition position = new ParsePosition(0);
        Number number = parse(source, position);
        if (position.getIndex() == 0) {
            throw new ParseException("Unparseable number: \"" + source + "\"", position.getErrorIndex());
        }
        return number;
    }

    @Override
    public final Object parseObject(String source, ParsePosition position) {
        return parse(source, position);
    }

    public int getMinimumIntegerDigits() {
        return minimumIntegerDigits;
    }

    public void setMinimumIntegerDigits(int count) {
        minimumIntegerDigits = Math.max(count, 0);
        maximumIntegerDigits = Math.max(maximumIntegerDigits, minimumIntegerDigits);
    }

    public int getMaximumIntegerDigits() {
        return maximumIntegerDigits;
    }

    public void setMaximumIntegerDigits(int count) {
        maximumIntegerDigits = Math.max(count, 0);
        minimumIntegerDigits = Math.min(minimumIntegerDigits, maximumIntegerDigits);
    }

    public int getMinimumFractionDigits() {
        return minimumFractionDigits;
    }

    public void setMinimumFractionDigits(int count) {
        minimumFractionDigits = Math.max(count, 0);
        maximumFractionDigits = Math.max(maximumFractionDigits, minimumFractionDigits);
    }

    public int getMaximumFractionDigits() {
        return maximumFractionDigits;
    }

    public void setMaximumFractionDigits(int count) {
        maximumFractionDigits = Math.max(count, 0);
        minimumFractionDigits = Math.min(minimumFractionDigits, maximumFractionDigits);
    }

    public boolean isGroupingUsed() {
        return groupingUsed;
    }

    public void setGroupingUsed(boolean wanted) {
        groupingUsed = wanted;
    }

    public boolean isParseIntegerOnly() {
        return parseIntegerOnly;
    }

    public void setParseIntegerOnly(boolean wanted) {
        parseIntegerOnly = wanted;
    }

    /** A subclass that rounds overrides these two. */
    public RoundingMode getRoundingMode() {
        throw new UnsupportedOperationException();
    }

    public void setRoundingMode(RoundingMode mode) {
        throw new UnsupportedOperationException();
    }

    /** What tells this format from another of its class. */
    List<Object> settings() {
        return Arrays.asList(minimumIntegerDigits, maximumIntegerDigits, minimumFractionDigits, maximumFractionDigits,
                groupingUsed, parseIntegerOnly);
    }

    @Override
    public boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && settings().equals(((NumberFormat) other).settings());
    }

    @Override
    public int hashCode() {
        return settings().hashCode();
    }
}
