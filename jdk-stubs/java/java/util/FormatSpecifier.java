package java.util;

import java.math.BigDecimal;
import java.math.BigInteger;

/** One %[index$][flags][width][.precision]conversion of a format string, checked and ready to print. */
final class FormatSpecifier {
    /** A flag's bit is its place here. */
    private static final String FLAGS = "-#+ 0,(<";
    static final int LEFT = 1, ALTERNATE = 2, PLUS = 4, SPACE = 8, ZEROS = 16, GROUP = 32, PARENTHESES = 64,
            PREVIOUS = 128;

    FormatSpecifier next;
    final int begin;
    int end;
    /** From 1, or 0 if none is given. */
    int index;
    private int flags;
    private int width = -1;
    private int precision = -1;
    /** A small letter, or the percent sign. */
    private char conversion;
    private boolean upperCase;

    /** The first of the format's specifiers, or null. */
    static FormatSpecifier parseAll(String format) {
        FormatSpecifier first = null, last = null;
        for (int at = format.indexOf('%'); at >= 0; at = format.indexOf('%', last.end)) {
            FormatSpecifier specifier = new FormatSpecifier(format, at);
            if (first == null) first = specifier;
            else last.next = specifier;
            last = specifier;
        }
        return first;
    }

    private FormatSpecifier(String format, int begin) {
        this.begin = begin;
        int digitsEnd = skipDigits(format, begin + 1);
        int flagsAt = digitsEnd > begin + 1 && peek(format, digitsEnd) == '$' ? digitsEnd + 1 : begin + 1,
                widthAt = flagsAt;
        while (FLAGS.indexOf(peek(format, widthAt)) >= 0) widthAt++;
        int point = skipDigits(format, widthAt);
        int letterAt = peek(format, point) == '.' ? skipDigits(format, point + 1) : point;
        char letter = peek(format, letterAt);
        if (letterAt == point + 1 || letter != '%' && ((letter | 32) < 'a' || (letter | 32) > 'z')) {
            throw new UnknownFormatConversionException(begin + 1 < format.length()
                    ? format.substring(begin + 1, begin + 2) : "%");
        }
        end = letterAt + 1;
        if (flagsAt > begin + 1 && (index = number(format, begin + 1, digitsEnd)) <= 0) {
            throw new IllegalFormatArgumentIndexException(index);
        }
        for (int i = flagsAt; i < widthAt; i++) {
            int flag = 1 << FLAGS.indexOf(format.charAt(i));
            if (has(flag)) throw new DuplicateFormatFlagsException(spell(flag));
            flags |= flag;
        }
        if (point > widthAt && (width = number(format, widthAt, point)) < 0) {
            throw new IllegalFormatWidthException(width);
        }
        if (letterAt > point && (precision = number(format, point + 1, letterAt)) < 0) {
            throw new IllegalFormatPrecisionException(precision);
        }
        conversion = (char) (letter | 32);
        upperCase = conversion != letter;
        if (conversion == 't' && "HIklMSLNpzZsQBbhAaCYyjmdeRTrDFc".indexOf(peek(format, end)) >= 0) {
            throw new UnsupportedOperationException(
                    "the embedded library does not format dates and times; run with --jdk");
        }
        if ((upperCase ? "bhscxega" : "sdnfbhcoxega%").indexOf(conversion) < 0) {
            boolean date = conversion == 't' && Character.isLetter(peek(format, end));
            throw new UnknownFormatConversionException(date ? "t" + format.charAt(end) : String.valueOf(letter));
        }
        if (flags != 0 || width >= 0 || precision >= 0) checkOptions();
    }

    private static char peek(String format, int at) {
        return at < format.length() ? format.charAt(at) : 0;
    }

    private static int skipDigits(String format, int at) {
        while ((char) (peek(format, at) - '0') < 10) at++;
        return at;
    }

    /** Integer.MIN_VALUE if it is too large. */
    private static int number(String format, int at, int end) {
        long value = 0;
        for (; at < end; at++) {
            value = value * 10 + format.charAt(at) - '0';
            if (value > Integer.MAX_VALUE) return Integer.MIN_VALUE;
        }
        return (int) value;
    }

    /** Refuses what the conversion does not take, whatever the argument. */
    private void checkOptions() {
        int numeric = PLUS | SPACE | ZEROS | GROUP | PARENTHESES;
        switch (conversion) {
            case 'b', 'h', 's' -> {
                if (conversion != 's') refuse(ALTERNATE);
                needWidthFor(LEFT);
                refuse(numeric);
            }
            case 'c' -> {
                refusePrecision();
                refuse(ALTERNATE | numeric);
                needWidthFor(LEFT);
            }
            case '%', 'n' -> {
                refusePrecision();
                if (conversion == 'n' && width >= 0) throw new IllegalFormatWidthException(width);
                if (has(conversion == 'n' ? -1 : ~LEFT)) throw new IllegalFormatFlagsException(spellAll());
                needWidthFor(LEFT);
            }
            default -> {
                needWidthFor(LEFT | ZEROS);
                if (has(PLUS) && has(SPACE) || has(LEFT) && has(ZEROS)) {
                    throw new IllegalFormatFlagsException(spellAll());
                }
                if (conversion == 'd' || conversion == 'o' || conversion == 'x') refusePrecision();
                if (conversion == 'a') refuse(PARENTHESES);
                refuse(conversion == 'd' || conversion == 'g' ? ALTERNATE : conversion == 'f' ? 0 : GROUP);
            }
        }
    }

    private void refuse(int unwanted) {
        int found = flags & unwanted;
        if (found != 0) throw new FormatFlagsConversionMismatchException(spell(found & -found), conversion);
    }

    private void refusePrecision() {
        if (precision >= 0) throw new IllegalFormatPrecisionException(precision);
    }

    private void needWidthFor(int padding) {
        if (width < 0 && has(padding)) throw new MissingFormatWidthException(toString());
    }

    boolean has(int anyOf) {
        return (flags & anyOf) != 0;
    }

    boolean takesArgument() {
        return conversion != 'n' && conversion != '%';
    }

    void print(Object argument, StringBuilder out) {
        String text = switch (conversion) {
            case 'n' -> System.lineSeparator();
            case '%' -> "%";
            case 'b' -> cut(argument == null || Boolean.FALSE.equals(argument) ? "false" : "true");
            case 's' -> {
                refuse(ALTERNATE);
                yield cut(String.valueOf(String.valueOf(argument)));
            }
            default -> argument == null ? cut("null") : convert(argument);
        };
        if (upperCase) text = text.toUpperCase();
        int padding = width - text.length();
        if (padding > 0 && !has(LEFT)) out.append(" ".repeat(padding));
        out.append(text);
        if (padding > 0 && has(LEFT)) out.append(" ".repeat(padding));
    }

    private String cut(String text) {
        return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
    }

    private String convert(Object argument) {
        int bits = argument instanceof Integer ? 32 : argument instanceof Long ? 64 : argument instanceof Short ? 16
                : argument instanceof Byte ? 8 : 0;
        switch (conversion) {
            case 'h' -> {
                return cut(Integer.toHexString(argument.hashCode()));
            }
            case 'c' -> {
                if (argument instanceof Character) return argument.toString();
                if (bits > 0 && bits < 64) return character(((Number) argument).intValue());
            }
            case 'd', 'o', 'x' -> {
                if (bits > 0) return integer(((Number) argument).longValue(), bits);
                if (argument instanceof BigInteger big) return bigInteger(big);
            }
            default -> {
                if (argument instanceof Double || argument instanceof Float) {
                    return real(((Number) argument).doubleValue());
                }
                if (conversion != 'a' && argument instanceof BigDecimal big) {
                    return decimal(big.signum() < 0, new DecimalDigits(big.abs()));
                }
            }
        }
        throw new IllegalFormatConversionException(conversion, argument.getClass());
    }

    private static String character(int codePoint) {
        if (codePoint < 0 || codePoint > 0x10FFFF) throw new IllegalFormatCodePointException(codePoint);
        return new String(Character.toChars(codePoint));
    }

    private String integer(long value, int bits) {
        if (conversion == 'd') {
            String digits = Long.toString(value);
            return flags == 0 ? digits : signed(value < 0, "", grouped(value < 0 ? digits.substring(1) : digits));
        }
        refuse(PARENTHESES);
        refuse(SPACE);
        refuse(PLUS);
        long unsigned = value & -1L >>> 64 - bits;
        String digits = conversion == 'o' ? Long.toOctalString(unsigned) : Long.toHexString(unsigned);
        return signed(false, radixPrefix(), digits);
    }

    /** Unlike a long, it has a sign in every radix. */
    private String bigInteger(BigInteger value) {
        String digits = value.abs().toString(conversion == 'd' ? 10 : conversion == 'o' ? 8 : 16);
        return signed(value.signum() < 0, radixPrefix(), grouped(digits));
    }

    private String radixPrefix() {
        return !has(ALTERNATE) ? "" : conversion == 'o' ? "0" : "0x";
    }

    private String real(double value) {
        if (value != value) return "NaN";
        boolean negative = Double.doubleToRawLongBits(value) < 0;
        if (Double.isInfinite(value)) return sign(negative) + "Infinity" + (negative && has(PARENTHESES) ? ")" : "");
        if (conversion == 'a') return signed(negative, "0x", DecimalDigits.hexadecimal(Math.abs(value), precision));
        return decimal(negative, new DecimalDigits(Math.abs(value)));
    }

    private String decimal(boolean negative, DecimalDigits digits) {
        int places = precision < 0 ? 6 : precision;
        return signed(negative, "", switch (conversion) {
            case 'f' -> grouped(digits.fixed(places, has(ALTERNATE)));
            case 'e' -> digits.scientific(places, has(ALTERNATE));
            default -> grouped(digits.general(Math.max(places, 1)));
        });
    }

    private String grouped(String number) {
        if (!has(GROUP)) return number;
        StringBuilder text = new StringBuilder(number);
        for (int at = skipDigits(number, 0) - 3; at > 0; at -= 3) text.insert(at, ',');
        return text.toString();
    }

    private String sign(boolean negative) {
        return negative ? has(PARENTHESES) ? "(" : "-" : has(PLUS) ? "+" : has(SPACE) ? " " : "";
    }

    /** Zeros that fill the width go between the prefix and the digits. */
    private String signed(boolean negative, String prefix, String digits) {
        String head = sign(negative).concat(prefix), tail = negative && has(PARENTHESES) ? digits.concat(")") : digits;
        int zeros = has(ZEROS) ? width - head.length() - tail.length() : 0;
        return (zeros > 0 ? head.concat("0".repeat(zeros)) : head).concat(tail);
    }

    private static String spell(int flags) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < FLAGS.length(); i++) {
            if ((flags >> i & 1) != 0) text.append(FLAGS.charAt(i));
        }
        return text.toString();
    }

    /** The JDK's messages show a capital conversion as one more flag. */
    private String spellAll() {
        return spell(flags & LEFT) + (upperCase ? "^" : "") + spell(flags & ~LEFT);
    }

    @Override
    public String toString() {
        return "%" + spell(flags) + (index > 0 && !has(PREVIOUS) ? index + "$" : "") + (width < 0 ? "" : width)
                + (precision < 0 ? "" : "." + precision) + (upperCase ? Character.toUpperCase(conversion) : conversion);
    }
}
