// Scanners with delimiters and patterns, and String's work on lines and escapes, give the JDK's results on random text.
import java.io.IOException;
import java.io.StringReader;
import java.util.Arrays;
import java.util.Random;
import java.util.Scanner;
import java.util.concurrent.Callable;
import java.util.regex.MatchResult;

public class Main {
    static final Random random = new Random(17);
    static final StringBuilder log = new StringBuilder();

    static Object step(Scanner in, int choice, String regex) {
        return switch (choice) {
            case 0 -> in.hasNext();
            case 1, 2 -> in.next() + in.match().group();
            case 3 -> in.nextLine();
            case 4 -> in.hasNextInt();
            case 5 -> in.nextInt();
            case 6 -> in.nextBigDecimal();
            case 7 -> in.nextBigInteger();
            case 8 -> in.hasNext(regex);
            case 9 -> in.next(regex) + in.match().groupCount();
            case 10 -> in.findInLine(regex);
            case 11 -> in.findWithinHorizon(regex, 4) + in.match().start();
            case 12 -> in.skip(regex).match().group();
            default -> in.hasNextBigDecimal();
        };
    }

    static void scan() {
        String text = jumble(16, "1", "23", "4.5", "ab", ",", ",", " ", " ", "\n", ";", "-");
        String delimiter = pick(",", "\\s*,\\s*", "[,\\n]", "", "\\s+", "\\A", "\\z", ";|,", "[^0-9]+", null, null);
        // The JDK's own answers depend on how the text arrives, if the delimiter can match nothing or look ahead.
        int most = delimiter == null || delimiter.equals(",") ? 1 + random.nextInt(9) : 100;
        Scanner in = new Scanner(new StringReader(text) {
            @Override
            public int read(char[] into, int offset, int length) throws IOException {
                return super.read(into, offset, Math.min(length, most));
            }
        });
        if (delimiter != null) in.useDelimiter(delimiter);
        log.append(" " + text + " by " + in.delimiter());
        for (int i = 0; i < 6; i++) {
            int choice = random.nextInt(14);
            String regex = pick("\\d+", "([a-z])+", ".", "\\d*", ",");
            note(choice + regex, () -> step(in, choice, regex));
        }
        note("rest", () -> random.nextBoolean() ? in.tokens().toList() : in.findAll(pick("\\d",
                "b*")).map(MatchResult::group).toList());
        log.replace(0, log.length(), log.toString().replace("\n", "/"));
    }

    static void strings() {
        String text = jumble(8, " ", "  ", "\t", "a", "\n", "\r", "\r\n", "\\", "\\", "n", "s", "1", "7", "4");
        note(text, () -> new Object[] {text.lines().toList(), text.stripIndent(), text.indent(1), text.indent(-1)});
        note("escapes", text::translateEscapes);
        String number = jumble(4, "1", "-", "x", "99999");
        note(number, () -> Integer.parseInt("(" + number, 1, 1 + number.length(), 10));
        log.replace(0, log.length(), log.toString().replace("\n", "/").replace("\r", "R"));
    }

    public static void main(String[] args) {
        run("scan", 3000, args, Main::scan);
        run("strings", 1000, args, Main::strings);
        Scanner whole = new Scanner(new StringReader("line\n".repeat(20_000))).useDelimiter("\\A");
        System.out.println(whole.next().length() + " " + whole.hasNext());
        for (char c : "aǆǅǳნßé中".toCharArray()) {
            System.out.println(Character.toTitleCase(c) + " " + Character.getNumericValue(c) + " "
                    + (int) Character.reverseBytes(c));
        }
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
