// Random patterns, well formed or not, give the JDK's matches, groups, ends, replacements and error messages.
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class Main {
    static final Random random = new Random(17);
    static final StringBuilder log = new StringBuilder();

    static final String[] ATOMS = (
            "a a a b b c A é 😀 1 \\x20 \\n . . \\w \\W \\d \\s \\S [ab] [^a] [a-c&&[^b]] [A-Z\\d]"
            + " [^\\w[é]] \\p{L} \\p{Lu} \\P{Alpha} \\h \\V \\Qa.\\E").split(" ");
    static final String[] ANCHORS = "^ $ \\b \\B \\A \\z \\Z \\G \\1 \\2 \\R".split(" ");
    static final String[] LETTERS = {"a", "a", "a", "b", "b", "c", "A", "É", "é", "1", " ", "\n", "\r\n", "😀",
            "\u0301"};
    static final String[] SCRAPS = (
            "( ) ( ) [ ] [ ] { } ? * + | ^ $ . - , \\ \\ a b 1 0 2 < > = ! : # x u p k c d w Q E i (?"
            + " (?< (?x) \\p{ \\x{ {1 {2, L Is 😀 &").split(" ");
    static final String[] PROPERTIES = (
            "L Lu Ll Lt LC LD M Mn N Nd Z C Cn P Pd S Sc L1 all ASCII Alnum Alpha Blank Cntrl Digit"
            + " Graph Lower Print Punct Space Upper XDigit javaLowerCase javaUpperCase javaTitleCase"
            + " javaWhitespace javaMirrored javaLetterOrDigit javaJavaIdentifierPart"
            + " javaUnicodeIdentifierStart javaUnicodeIdentifierPart javaIdeographic javaSpaceChar IsL"
            + " IsLu IsAlphabetic IsLetter IsLowercase IsPunctuation IsControl IsWhite_Space IsDigit"
            + " IsHex_Digit IsJoin_Control IsWord IsNoncharacter_Code_Point IsAssigned IsAlnum IsGraph"
            + " IsPrint IsLatin IsGREEK IsHani IsCommon sc=Cyrillic InGreek InBasic_Latin"
            + " InLatin-1Supplement InCJKUnifiedIdeographs blk=Emoticons gc=Nd general_category=Lu lower"
            + " IsNothing").split(" ");
    static final String SAMPLE = "aZ0f_ \t\n\13!(+$-~\177\u0085\u00A0éÉßµǅΣςЖж"
            + "٣中あ\u0301\u200D\u2028\u3000Ｆ€\u2118\uFDD0\uE000😀𐐀";

    static String pattern(int depth, boolean behind) {
        StringBuilder text = new StringBuilder();
        for (int i = random.nextInt(3); i >= 0; i--) {
            int kind = random.nextInt(10);
            if (kind < 3 && depth > 0) {
                String open = pick("(", "(", "(", "(?:", "(?:", "(?>", "(?=", "(?!", "(?<=", "(?<!", "(?i:");
                text.append(open).append(pattern(depth - 1, behind || open.startsWith("(?<"))).append(")");
            } else {
                text.append(pick(kind == 3 ? ANCHORS : ATOMS));
            }
            if (random.nextInt(5) < 2) {
                text.append(behind ? pick("?", "{2}", "{0,2}") : pick("*", "*", "+", "+", "?", "{2}", "{0,2}", "{2,}",
                        "{0,1}"));
                text.append(pick("", "", "", "?", "+"));
            }
            if (random.nextInt(6) == 0) text.append("|");
        }
        return text.toString();
    }

    static String describe(Matcher matcher, boolean found) {
        StringBuilder text = new StringBuilder(found ? "" : "no").append(matcher.hitEnd() ? "H" : "");
        if (!found) return text.toString();
        for (int group = 0; group <= matcher.groupCount(); group++) text.append("(" + matcher.start(group) + ","
                + matcher.end(group) + ")");
        return text + (matcher.requireEnd() ? "R" : "");
    }

    static String findAll(Matcher matcher) {
        StringBuilder text = new StringBuilder();
        while (matcher.find()) text.append(describe(matcher, true)).append(' ');
        return text + describe(matcher, false);
    }

    static void match() {
        String regex = pick("", "", "", "", "(?i)", "(?iu)", "(?m)", "(?s)", "(?md)", "(?U)") + pattern(2, false);
        // With (?iu), whether JDK 17 finds an empty match inside a surrogate pair depends on how it joins literals.
        boolean foldsUnicode = regex.startsWith("(?iu)") || regex.startsWith("(?U)") && regex.contains("(?i:");
        String input = jumble(8, LETTERS).replace(foldsUnicode ? "😀" : "x", "");
        int from = input.offsetByCodePoints(0, input.isEmpty() ? 0 : random.nextInt(2));
        int to = input.offsetByCodePoints(input.length(), from == input.length() ? 0 : -random.nextInt(2));
        boolean transparent = random.nextBoolean();
        boolean anchoring = random.nextBoolean();
        note(regex + " on " + input.replace("\n", "\\n").replace("\r", "\\r"), () -> {
            Matcher matcher = Pattern.compile(regex).matcher(input);
            note("find", () -> findAll(matcher));
            note("matches", () -> describe(matcher.reset(), matcher.matches()));
            note("prefix", () -> describe(matcher.reset(), matcher.lookingAt()));
            matcher.region(from, to).useTransparentBounds(transparent).useAnchoringBounds(anchoring);
            if (from < to) {
                note("region " + from + "," + to + " " + transparent + " " + anchoring, () -> findAll(matcher));
            }
            return matcher.pattern().flags();
        });
    }

    static void parse() {
        String regex = jumble(6, SCRAPS).replace("&&", "&");
        note(regex, () -> findAll(Pattern.compile(regex).matcher("ab1-]&{")));
    }

    static void classify() {
        String regex = pick("", "(?i)", "(?U)", "(?iU)") + pick("\\p{", "\\P{") + pick(PROPERTIES) + "}";
        note(regex, () -> SAMPLE.replaceAll(regex, "").hashCode());
    }

    static void rewrite() {
        String regex = pick("(?<x>a)(b)?", "", "b*", " ", "\\s+", "\\b", "(?=b)", "a|$", "\\.", "ab", "\\X", "[.]",
                "(?<=\\G..)", "😀");
        String input = jumble(7, "a", "b", " ", ".", "ab", "e\u0301", "😀");
        String replacement = jumble(3, "$", "$0", "$1", "2", "\\", "${x}", "${", "y}", "}", "-");
        int limit = random.nextInt(4) - 1;
        note(regex + " on " + input + " by " + replacement, () -> input.replaceAll(regex, replacement));
        note("first", () -> input.replaceFirst(regex, Matcher.quoteReplacement(replacement)));
        note("split " + limit, () -> input.split(regex, limit));
        note("stream", () -> Pattern.compile(regex).splitAsStream(input).toList());
        note("results", () -> Pattern.compile(regex).matcher(input).results().map(MatchResult::end).toList());
        note("function", () -> Pattern.compile(regex).matcher(input).replaceAll(found -> "<" + found.start() + ">"));
        note("quote", () -> replacement.concat("\\E").matches(Pattern.quote(replacement.concat("\\E"))));
        note("literal", () -> Pattern.compile(regex, Pattern.LITERAL | Pattern.CASE_INSENSITIVE).split("xAB\\.[.]y"));
    }

    static void misuse() {
        log.setLength(0);
        Matcher matcher = Pattern.compile("(?<word>\\w)(x)?").matcher("a b");
        for (int round = 0; round < 2; round++, matcher.find()) {
            MatchResult saved = matcher.toMatchResult();
            note("group", () -> matcher.group(2));
            note("start", () -> matcher.start(3));
            note("end", matcher::end);
            note("named", () -> matcher.start("word") + matcher.group("other"));
            note("saved", () -> saved.end() + saved.group(3));
            note("append", () -> matcher.appendReplacement(new StringBuffer(), "$1"));
        }
        note("index", () -> matcher.find(4));
        note("region", () -> matcher.region(2, 1));
        note("changed", () -> matcher.replaceAll(found -> "" + matcher.find()));
        note("flag", () -> Pattern.compile("a", 512));
        Matcher digits = Pattern.compile("\\d{2}").matcher("12345");
        note("after a failure", () -> digits.matches() + " " + findAll(digits));
        note("half a line break", () -> findAll(Pattern.compile("\\R").matcher("\n\r")));
        note("comments", () -> "ab c".matches("(?x) a b # note\n \\  [ c ] +"));
        note("escapes", () -> "\1A😀😀!\33".matches("\\cA\\0101\\x{1F600}\\uD83D\\uDE00\\041\\e"));
        note("canonical", () -> Pattern.compile("caf\u00E9 [\u00E5]a\u030A",
                Pattern.CANON_EQ).matcher("cafe\u0301 a\u030A\u00E5").matches());
        note("clusters", () -> "e\u0301🇩🇪\r\nx".split("\\b{g}").length);
        note("tab", () -> Pattern.compile("\ta(b"));
        note("not exponential", () -> ("word ".repeat(40) + "!").matches("(\\w+\\s?)*"));
        note("too deep", () -> {
            try {
                return Pattern.compile("(".repeat(200_000));
            } catch (IllegalArgumentException e) {
                return e.getMessage().substring(0, 41);
            }
        });
        System.out.println(log.toString().replace(" | ", "\n"));
    }

    public static void main(String[] args) {
        run("match", 5000, args, Main::match);
        run("parse", 3000, args, Main::parse);
        run("classify", 1000, args, Main::classify);
        run("rewrite", 1000, args, Main::rewrite);
        misuse();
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
