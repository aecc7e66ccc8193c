package java.text;

import java.util.Locale;

/** Sets a DecimalFormat from a pattern, and describes one as a pattern. */
final class DecimalPattern {
    private static final char QUOTE = '\'';

    private final DecimalFormat format;
    /** The signs in which the pattern is written. */
    private final DecimalFormatSymbols signs;
    private String pattern;
    private int at;

    DecimalPattern(DecimalFormat format, boolean localized) {
        this.format = format;
        signs = localized ? format.symbols : new DecimalFormatSymbols(Locale.ROOT);
    }

    /** One side of the semicolon. Its digits are some #, some 0 and some more #, with a point among them. */
    private static final class Half {
        Affix prefix = Affix.EMPTY;
        Affix suffix = Affix.EMPTY;
        boolean inSuffix;
        int multiplier = 1;
        int leadingHashes;
        int zeros;
        int trailingHashes;
        /** How many digits precede the point, and how many of those follow the last comma; -1 if there is none. */
        int point = -1;
        int groupSize = -1;
        int exponentDigits;

        int digits() {
            return leadingHashes + zeros + trailingHashes;
        }

        void add(String text, boolean isSign) {
            if (inSuffix) suffix = suffix.plus(text, isSign);
            else prefix = prefix.plus(text, isSign);
        }
    }

    void apply(String newPattern) {
        pattern = newPattern;
        format.monetary = false;
        Half positive = readHalf(true);
        if (pattern.isEmpty()) {
            format.exponentDigits = 0;
            setLimits(0, Integer.MAX_VALUE, 0, Integer.MAX_VALUE);
        } else {
            applyDigits(positive);
        }
        Half negative = at < pattern.length() ? readHalf(false) : positive;
        boolean alike = negative.prefix.equals(positive.prefix) && negative.suffix.equals(positive.suffix);
        format.positivePrefix = positive.prefix;
        format.positiveSuffix = positive.suffix;
        format.negativePrefix = alike ? positive.prefix.afterMinus() : negative.prefix;
        format.negativeSuffix = negative.suffix;
    }

    private void applyDigits(Half half) {
        int digits = half.digits();
        if (half.zeros == 0 && digits > 0 && half.point >= 0) {
            // #.## means 0.##, and .## means .0#.
            half.leadingHashes = Math.max(half.point - 1, 0);
            half.zeros = 1;
        }
        int whole = half.point < 0 ? digits : half.point;
        int required = half.leadingHashes + half.zeros;
        if (whole < half.leadingHashes || whole > required || half.groupSize == 0) throw malformed("Malformed");
        format.exponentDigits = half.exponentDigits;
        int mostWhole = half.exponentDigits > 0 ? whole : Integer.MAX_VALUE;
        setLimits(whole - half.leadingHashes, mostWhole, required - whole, digits - whole);
        format.setGroupingUsed(half.groupSize > 0);
        format.setGroupingSize(Math.max(half.groupSize, 0));
        format.setMultiplier(half.multiplier);
        format.setDecimalSeparatorAlwaysShown(half.point == 0 || half.point == digits);
    }

    private void setLimits(int leastWhole, int mostWhole, int leastFraction, int mostFraction) {
        format.setMinimumIntegerDigits(leastWhole);
        format.setMaximumIntegerDigits(mostWhole);
        format.setMaximumFractionDigits(mostFraction);
        format.setMinimumFractionDigits(leastFraction);
    }

    private boolean accept(String text) {
        if (!pattern.startsWith(text, at)) return false;
        at += text.length();
        return true;
    }

    private boolean accept(char c) {
        if (at >= pattern.length() || pattern.charAt(at) != c) return false;
        at++;
        return true;
    }

    private boolean isNumeric(char c) {
        return c == signs.getDigit() || c == signs.getZeroDigit() || c == signs.getGroupingSeparator()
                || c == signs.getDecimalSeparator();
    }

    /** Of the negative half only the affixes count. */
    private Half readHalf(boolean positive) {
        Half half = new Half();
        while (at < pattern.length()) {
            if (isNumeric(pattern.charAt(at))) {
                if (positive) readDigits(half);
                else skipDigits();
                half.inSuffix = true;
            } else if (accept(signs.getPatternSeparator())) {
                if (half.inSuffix && positive) break;
                throw malformed("Unquoted special character '" + signs.getPatternSeparator() + "' in");
            } else {
                readAffixPiece(half);
            }
        }
        return half;
    }

    private void readAffixPiece(Half half) {
        if (accept("''")) {
            half.add("'", false);
        } else if (accept(QUOTE)) {
            half.add(readQuoted(), false);
        } else if (accept(Affix.CURRENCY)) {
            format.monetary = true;
            half.add(accept(Affix.CURRENCY) ? Affix.CURRENCY_CODE : Affix.CURRENCY, true);
        } else if (accept(signs.getPercent())) {
            addMultiplier(half, Affix.PERCENT, 100);
        } else if (accept(signs.getPerMill())) {
            addMultiplier(half, Affix.PER_MILLE, 1000);
        } else if (accept(signs.getMinusSign())) {
            half.add(Affix.MINUS, true);
        } else {
            half.add(String.valueOf(pattern.charAt(at++)), false);
        }
    }

    private String readQuoted() {
        StringBuilder text = new StringBuilder();
        while (at < pattern.length()) {
            if (accept("''")) text.append(QUOTE);
            else if (accept(QUOTE)) return text.toString();
            else text.append(pattern.charAt(at++));
        }
        throw malformed("Malformed");
    }

    private void addMultiplier(Half half, String sign, int multiplier) {
        if (half.multiplier != 1) throw malformed("Too many percent/per mille characters in");
        half.multiplier = multiplier;
        half.add(sign, true);
    }

    private void skipDigits() {
        do {
            while (at < pattern.length() && isNumeric(pattern.charAt(at))) at++;
        } while (accept(signs.getExponentSeparator()));
    }

    private void readDigits(Half half) {
        while (at < pattern.length() && isNumeric(pattern.charAt(at))) {
            if (accept(signs.getGroupingSeparator())) {
                half.groupSize = 0;
            } else if (accept(signs.getDecimalSeparator())) {
                if (half.point >= 0) throw malformed("Multiple decimal separators in");
                half.point = half.digits();
            } else {
                readDigit(half);
            }
        }
        if (!accept(signs.getExponentSeparator())) return;
        if (half.exponentDigits > 0) throw malformed("Multiple exponential symbols in");
        while (accept(signs.getZeroDigit())) half.exponentDigits++;
        if (half.exponentDigits == 0 || half.digits() == 0) throw malformed("Malformed exponential");
    }

    private void readDigit(Half half) {
        if (pattern.charAt(at++) == signs.getZeroDigit()) {
            if (half.trailingHashes > 0) throw malformed("Unexpected '0' in");
            half.zeros++;
        } else if (half.zeros > 0) {
            half.trailingHashes++;
        } else {
            half.leadingHashes++;
        }
        if (half.groupSize >= 0 && half.point < 0) half.groupSize++;
    }

    private IllegalArgumentException malformed(String complaint) {
        return new IllegalArgumentException(complaint + " pattern \"" + pattern + "\"");
    }

    // Describing

    String describe() {
        String digits = describeDigits();
        String positive = describe(format.positivePrefix) + digits + describe(format.positiveSuffix);
        boolean plainNegative = format.getNegativeSuffix().equals(format.getPositiveSuffix())
                && format.getNegativePrefix().equals(format.symbols.getMinusSign() + format.getPositivePrefix());
        if (plainNegative) return positive;
        String negative = describe(format.negativePrefix) + digits + describe(format.negativeSuffix);
        return positive + signs.getPatternSeparator() + negative;
    }

    private String describeDigits() {
        StringBuilder text = new StringBuilder();
        int groupSize = format.getGroupingSize();
        int leastWhole = format.getMinimumIntegerDigits();
        int whole = format.exponentDigits > 0 ? format.getMaximumIntegerDigits() : Math.max(groupSize, leastWhole) + 1;
        for (int left = whole; left > 0; left--) {
            boolean startsGroup = left < whole && format.isGroupingUsed() && groupSize > 0 && left % groupSize == 0;
            if (startsGroup) text.append(signs.groupingSeparator(format.monetary));
            text.append(left > leastWhole ? signs.getDigit() : signs.getZeroDigit());
        }
        int leastFraction = format.getMinimumFractionDigits();
        int mostFraction = format.getMaximumFractionDigits();
        if (mostFraction > 0 || format.isDecimalSeparatorAlwaysShown()) {
            text.append(signs.decimalSeparator(format.monetary));
        }
        text.repeat(signs.getZeroDigit(), leastFraction).repeat(signs.getDigit(), mostFraction - leastFraction);
        if (format.exponentDigits > 0) text.append(signs.getExponentSeparator());
        return text.repeat(signs.getZeroDigit(), format.exponentDigits).toString();
    }

    private String describe(Affix affix) {
        StringBuilder text = new StringBuilder();
        for (Affix.Piece piece : affix.pieces()) {
            if (!piece.isSign()) text.append(quote(piece.text()));
            else text.append(piece.text().startsWith(Affix.CURRENCY) ? piece.text() : piece.expand(signs));
        }
        return text.toString();
    }

    private String quote(String plain) {
        String special = Affix.CURRENCY + signs.getPercent() + signs.getPerMill() + signs.getMinusSign()
                + signs.getPatternSeparator();
        boolean needed = false;
        for (char c : plain.toCharArray()) needed |= isNumeric(c) || special.indexOf(c) >= 0;
        String doubled = plain.replace("'", "''");
        return needed ? QUOTE + doubled + QUOTE : doubled;
    }
}
