// Random DecimalFormat patterns and settings write, read and describe themselves as the JDK's do.
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.FieldPosition;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;

public class Main {
    static final Random random = new Random(17);
    static final StringBuilder log = new StringBuilder();

    static final Locale[] LOCALES = {Locale.US, Locale.UK, Locale.CANADA, Locale.ENGLISH, Locale.ROOT};

    static Object number() {
        String digits = pick("", "", "-") + "0" + jumble(7, "0", "1", "2", "4", "5", "5", "9", "9");
        BigDecimal value = new BigDecimal(new BigInteger(digits), random.nextInt(11) - 3);
        return switch (random.nextInt(12)) {
            case 0 -> (Object) value.longValue();
            case 1 -> (Object) random.nextLong();
            case 2 -> new BigInteger(90, random);
            case 3, 4 -> value;
            case 5 -> (Object) Double.parseDouble(pick("NaN", "Infinity", "-Infinity", "-0.0", "0.5", "2.5", "0.125",
                    "1e100", "1e-100"));
            case 6 -> (Object) (random.nextDouble() * 1000);
            default -> (Object) value.doubleValue();
        };
    }

    static String affix() {
        return random.nextInt(3) > 0 ? "" : jumble(2, "$", "%", "\u2030", "-", "(", " kg", "'#'x", "''", "\u00A4",
                "\u00A4\u00A4");
    }

    static DecimalFormat format() {
        Locale locale = LOCALES[random.nextInt(LOCALES.length)];
        switch (random.nextInt(16)) {
            case 0: return (DecimalFormat) NumberFormat.getInstance(locale);
            case 1: return (DecimalFormat) NumberFormat.getCurrencyInstance(locale);
            case 2: return (DecimalFormat) NumberFormat.getPercentInstance(locale);
            case 3: return (DecimalFormat) NumberFormat.getIntegerInstance(locale);
            default:
        }
        String digits = pick("#", "0", "#0", "##0", "000", "#,##0", "#,###", "#,#0", "##")
                + pick("", "", ".", ".0", ".00", ".##", ".0##", ".########");
        String pattern = affix() + digits + pick("", "", "", "", "E0", "E00") + affix()
                + (random.nextInt(6) == 0 ? ";(" + affix() + "#)" : "");
        log.append(" ").append(pattern);
        DecimalFormatSymbols symbols = new DecimalFormatSymbols(Locale.US);
        if (random.nextInt(8) == 0) {
            symbols.setDecimalSeparator(',');
            symbols.setGroupingSeparator('.');
        }
        return new DecimalFormat(pattern, symbols);
    }

    static String read(NumberFormat format, String text) {
        ParsePosition position = new ParsePosition(0);
        Number number = format.parse(text, position);
        String shown = number instanceof Double real ? Double.toHexString(real) : number == null ? null : number
                + number.getClass().getSimpleName();
        return shown + " " + position.getIndex() + " " + position.getErrorIndex();
    }

    static Object exercise(DecimalFormat format) {
        int n = random.nextInt(5), setting = random.nextInt(20);
        switch (setting) {
            case 0 -> format.setMaximumFractionDigits(n);
            case 1 -> format.setMinimumFractionDigits(n);
            case 2 -> format.setMaximumIntegerDigits(n + 1);
            case 3 -> format.setMinimumIntegerDigits(n);
            case 4 -> format.setGroupingUsed(n % 2 == 0);
            case 5 -> format.setGroupingSize(n);
            case 6 -> format.setParseBigDecimal(true);
            case 7 -> format.setPositivePrefix("+");
            case 8, 9, 10, 11 -> format.setRoundingMode(RoundingMode.values()[random.nextInt(7)]);
            default -> {}
        }
        log.append(" set " + setting + " " + n + " " + format.getRoundingMode());
        for (int i = 0; i < 3; i++) {
            Object number = number();
            FieldPosition field = new FieldPosition(i % 2);
            String text = format.format(number, new StringBuffer(), field).toString();
            note(number + " " + number.getClass().getSimpleName(), () -> text + " " + field.getBeginIndex() + "-"
                    + field.getEndIndex());
            note("back", () -> read(format, text));
        }
        String text = jumble(5, "0", "1", "25", ",", ".", "-", "E", "$", "%", "x");
        note("read " + text, () -> read(format, text));
        return format.toPattern() + " " + format.toLocalizedPattern() + " " + format.equals(format.clone());
    }

    static void malformed() {
        String pattern = jumble(6, "#", "#", "0", "0", ",", ".", ";", "%", "'", "E", "x", "-").replaceFirst("(E.*)E",
                "$1");
        note(pattern, () -> {
            DecimalFormat format = new DecimalFormat(pattern);
            return format.format(-1234.5) + " " + format.format(7)
                    + (pattern.isEmpty() ? "" : " " + format.toPattern());
        });
    }

    public static void main(String[] args) {
        run("format", 4000, args, () -> note("", () -> exercise(format())));
        run("pattern", 2000, args, Main::malformed);
        log.setLength(0);
        note("parse", () -> NumberFormat.getInstance(Locale.US).parse("x1"));
        Locale made = new Locale("EN", "us");
        note("locale", () -> NumberFormat.getCurrencyInstance(made).format(-5) + made.equals(Locale.US)
                + made.hashCode());
        note("object", () -> new DecimalFormat().format("1"));
        DecimalFormat exact = new DecimalFormat("0.0");
        exact.setRoundingMode(RoundingMode.UNNECESSARY);
        note("exact", () -> exact.format(0.5));
        note("inexact", () -> exact.format(0.25));
        System.out.println(log.toString().replace(" | ", "\n"));
    }

    /** A batch is shown as its hash; with an argument, so many times as many inputs are shown in full. */
    static void run(String name, int count, String[] args, Runnable trial) {
        int hash = 0;
        for (int i = 1; i <= (args.length > 0 ? count * Integer.parseInt(args[0]) : count); i++) {
            log.setLength(0);
            trial.run();
            if (args.length > 0) System.out.println(name + log);
            hash = 31 * hash + log.toString().hashCode();
            if (i % 500 == 0 && args.length == 0) System.out.println(name + " " + i + " " + hash);
        }
    }

    static void note(String label, Callable<Object> action) {
        Object result;
        try {
            result = action.call();
        } catch (NullPointerException e) {
            result = "NullPointerException";
        } catch (Exception e) {
            result = e.toString().replace("\n", "/");
        }
        log.append(" | ").append(label).append(" ").append(result instanceof Object[] all
                ? Arrays.toString(all) : result);
    }

    static String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    static String jumble(int most, String... pieces) {
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(most + 1); i > 0; i--) text.append(pick(pieces));
        return text.toString();
    }
}
