package java.text;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The signs with which a DecimalFormat writes numbers. This library's locales differ in little but their money. */
public class DecimalFormatSymbols implements Cloneable, Serializable {
    private char zeroDigit = '0';
    private char groupingSeparator = ',';
    private char decimalSeparator = '.';
    private char monetaryGroupingSeparator = ',';
    private char monetaryDecimalSeparator = '.';
    private char percent = '%';
    private char perMill = '\u2030';
    private char digit = '#';
    private char patternSeparator = ';';
    private char minusSign = '-';
    private String infinity = "\u221E";
    private String notANumber = "NaN";
    private String currencySymbol;
    private String currencyCode;
    private String exponentSeparator;

    public DecimalFormatSymbols() {
        this(Locale.getDefault());
    }

    public DecimalFormatSymbols(Locale locale) {
        String country = locale.getCountry();
        currencyCode = switch (country) {
            case "US" -> "USD";
            case "GB" -> "GBP";
            case "CA" -> "CAD";
            default -> "XXX";
        };
        currencySymbol = country.isEmpty() ? "\u00A4" : country.equals("GB") ? "\u00A3" : "$";
        exponentSeparator = country.equals("CA") ? "e" : "E";
    }

    public static final DecimalFormatSymbols getInstance() {
        return new DecimalFormatSymbols();
    }

    public static final DecimalFormatSymbols getInstance(Locale locale) {
        return new DecimalFormatSymbols(locale);
    }

    public char getZeroDigit() {
        return zeroDigit;
    }

    public void setZeroDigit(char symbol) {
        zeroDigit = symbol;
    }

    public char getGroupingSeparator() {
        return groupingSeparator;
    }

    public void setGroupingSeparator(char symbol) {
        groupingSeparator = symbol;
    }

    public char getDecimalSeparator() {
        return decimalSeparator;
    }

    public void setDecimalSeparator(char symbol) {
        decimalSeparator = symbol;
    }

    public char getMonetaryGroupingSeparator() {
        return monetaryGroupingSeparator;
    }

    public void setMonetaryGroupingSeparator(char symbol) {
        monetaryGroupingSeparator = symbol;
    }

    public char getMonetaryDecimalSeparator() {
        return monetaryDecimalSeparator;
    }

    public void setMonetaryDecimalSeparator(char symbol) {
        monetaryDecimalSeparator = symbol;
    }

    public char getPercent() {
        return percent;
    }

    public void setPercent(char symbol) {
        percent = symbol;
    }

    public char getPerMill() {
        return perMill;
    }

    public void setPerMill(char symbol) {
        perMill = symbol;
    }

    public char getDigit() {
        return digit;
    }

    public void setDigit(char symbol) {
        digit = symbol;
    }

    public char getPatternSeparator() {
        return patternSeparator;
    }

    public void setPatternSeparator(char symbol) {
        patternSeparator = symbol;
    }

    public char getMinusSign() {
        return minusSign;
    }

    public void setMinusSign(char symbol) {
        minusSign = symbol;
    }

    public String getInfinity() {
        return infinity;
    }

    public void setInfinity(String symbol) {
        infinity = symbol;
    }

    public String getNaN() {
        return notANumber;
    }

    public void setNaN(String symbol) {
        notANumber = symbol;
    }

    public String getCurrencySymbol() {
        return currencySymbol;
    }

    public void setCurrencySymbol(String symbol) {
        currencySymbol = symbol;
    }

    /** It has no setter, which would need a table of the world's currencies. */
    public String getInternationalCurrencySymbol() {
        return currencyCode;
    }

    public String getExponentSeparator() {
        return exponentSeparator;
    }

    public void setExponentSeparator(String symbol) {
        exponentSeparator = Objects.requireNonNull(symbol);
    }

    char decimalSeparator(boolean monetary) {
        return monetary ? getMonetaryDecimalSeparator() : getDecimalSeparator();
    }

    char groupingSeparator(boolean monetary) {
        return monetary ? getMonetaryGroupingSeparator() : getGroupingSeparator();
    }

    private List<Object> all() {
        return Arrays.asList(zeroDigit, groupingSeparator, decimalSeparator, monetaryGroupingSeparator,
                monetaryDecimalSeparator, percent, perMill, digit, patternSeparator, minusSign, infinity, notANumber,
                currencySymbol, currencyCode, exponentSeparator);
    }

    @Override
    public boolean equals(Object other) {
        return other != null && other.getClass() == getClass() && all().equals(((DecimalFormatSymbols) other).all());
    }

    @Override
    public int hashCode() {
        return all().hashCode();
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
