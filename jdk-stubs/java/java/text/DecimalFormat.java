package java.text;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Formats numbers after a pattern such as #,##0.00.
 *
 * <p>This class holds the settings. {@link DecimalPattern} turns them from and into a pattern, {@link DecimalWriter}
 * writes a number, and {@link DecimalReader} reads one.
 */
public class DecimalFormat extends NumberFormat {
    static final String GENERAL_PATTERN = "#,##0.###";

    DecimalFormatSymbols symbols;
    Affix positivePrefix;
    Affix positiveSuffix;
    Affix negativePrefix;
    Affix negativeSuffix;
    /** The least number of them; 0 unless the notation is scientific. */
    int exponentDigits;
    /** Whether the pattern has a currency sign. */
    boolean monetary;
    private int multiplier = 1;
    private byte groupingSize = 3;
    private boolean decimalSeparatorAlwaysShown;
    private boolean parseBigDecimal;
    private RoundingMode roundingMode = RoundingMode.HALF_EVEN;

    public DecimalFormat() {
        this(GENERAL_PATTERN);
    }

    public DecimalFormat(String pattern) {
        this(pattern, new DecimalFormatSymbols());
    }

    public DecimalFormat(String pattern, DecimalFormatSymbols symbols) {
        this.symbols = (DecimalFormatSymbols) symbols.clone();
        new DecimalPattern(this, false).apply(pattern);
    }

    public void applyPattern(String pattern) {
        new DecimalPattern(this, false).apply(pattern);
    }

    public void applyLocalizedPattern(String pattern) {
        new DecimalPattern(this, true).apply(pattern);
    }

    public String toPattern() {
        return new DecimalPattern(this, false).describe();
    }

    public String toLocalizedPattern() {
        return new DecimalPattern(this, true).describe();
    }

    @Override
    public final StringBuffer format(Object number, StringBuffer result, FieldPosition position) {
        if (number instanceof BigInteger big && !isLong(big)) number = new BigDecimal(big);
        if (!(number instanceof BigDecimal decimal)) return super.format(number, result, position);
        return new DecimalWriter(this, result, position, true).write(decimal);
    }

    @Override
    public StringBuffer format(double number, StringBuffer result, FieldPosition position) {
        return new DecimalWriter(this, result, position, false).write(number);
    }

    @Override
    public StringBuffer format(long number, StringBuffer result, FieldPosition position) {
        return new DecimalWriter(this, result, position, false).write(BigDecimal.valueOf(number));
    }

    @Override
    public Number parse(String source, ParsePosition position) {
        return new DecimalReader(this, source).read(position);
    }

    public DecimalFormatSymbols getDecimalFormatSymbols() {
        return (DecimalFormatSymbols) symbols.clone();
    }

    public void setDecimalFormatSymbols(DecimalFormatSymbols newSymbols) {
        if (newSymbols != null) symbols = (DecimalFormatSymbols) newSymbols.clone();
    }

    public String getPositivePrefix() {
        return positivePrefix.expand(symbols);
    }

    public void setPositivePrefix(String text) {
        positivePrefix = Affix.EMPTY.plus(text, false);
    }

    public String getPositiveSuffix() {
        return positiveSuffix.expand(symbols);
    }

    public void setPositiveSuffix(String text) {
        positiveSuffix = Affix.EMPTY.plus(text, false);
    }

    public String getNegativePrefix() {
        return negativePrefix.expand(symbols);
    }

    public void setNegativePrefix(String text) {
        negativePrefix = Affix.EMPTY.plus(text, false);
    }

    public String getNegativeSuffix() {
        return negativeSuffix.expand(symbols);
    }

    public void setNegativeSuffix(String text) {
        negativeSuffix = Affix.EMPTY.plus(text, false);
    }

    public int getMultiplier() {
        return multiplier;
    }

    public void setMultiplier(int factor) {
        multiplier = factor;
    }

    public int getGroupingSize() {
        return groupingSize;
    }

    public void setGroupingSize(int size) {
        if (size < 0 || size > Byte.MAX_VALUE) {
            throw new IllegalArgumentException("newValue is out of valid range. value: " + size);
        }
        groupingSize = (byte) size;
    }

    public boolean isDecimalSeparatorAlwaysShown() {
        return decimalSeparatorAlwaysShown;
    }

    public void setDecimalSeparatorAlwaysShown(boolean wanted) {
        decimalSeparatorAlwaysShown = wanted;
    }

    public boolean isParseBigDecimal() {
        return parseBigDecimal;
    }

    public void setParseBigDecimal(boolean wanted) {
        parseBigDecimal = wanted;
    }

    @Override
    public RoundingMode getRoundingMode() {
        return roundingMode;
    }

    @Override
    public void setRoundingMode(RoundingMode mode) {
        roundingMode = Objects.requireNonNull(mode);
    }

    @Override
    List<Object> settings() {
        return Arrays.asList(super.settings(), symbols, getPositivePrefix(), getPositiveSuffix(), getNegativePrefix(),
                getNegativeSuffix(), exponentDigits, multiplier, groupingSize, decimalSeparatorAlwaysShown,
                parseBigDecimal, roundingMode);
    }
}
