package java.util.regex;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** A regular expression. {@link Parser} reads it, {@link Program} holds it compiled, and {@link Machine} runs it. */
public final class Pattern implements Serializable {
    public static final int UNIX_LINES = 1, CASE_INSENSITIVE = 2, COMMENTS = 4, MULTILINE = 8, LITERAL = 16,
            DOTALL = 32, UNICODE_CASE = 64, CANON_EQ = 128, UNICODE_CHARACTER_CLASS = 256;
    private static final int ALL_FLAGS = 511;

    final Program program;

    private Pattern(Program program) {
        this.program = program;
    }

    public static Pattern compile(String regex) {
        return compile(regex, 0);
    }

    public static Pattern compile(String regex, int flags) {
        if ((flags & ~ALL_FLAGS) != 0) {
            throw new IllegalArgumentException("Unknown flag 0x" + Integer.toHexString(flags));
        }
        return new Pattern(Program.of(regex, withImplied(flags)));
    }

    static int withImplied(int flags) {
        return (flags & UNICODE_CHARACTER_CLASS) != 0 ? flags | UNICODE_CASE : flags;
    }

    public static boolean matches(String regex, CharSequence input) {
        return compile(regex).matcher(input).matches();
    }

    public static String quote(String literal) {
        return "\\Q" + literal.replace("\\E", "\\E\\\\E\\Q") + "\\E";
    }

    public String pattern() {
        return program.source;
    }

    public int flags() {
        return program.finalFlags;
    }

    public Matcher matcher(CharSequence input) {
        return new Matcher(this, input);
    }

    public Predicate<String> asPredicate() {
        return input -> matcher(input).find();
    }

    public Predicate<String> asMatchPredicate() {
        return input -> matcher(input).matches();
    }

    public String[] split(CharSequence input) {
        return split(input, 0);
    }

    public String[] split(CharSequence input, int limit) {
        List<String> parts = new ArrayList<>();
        Matcher matcher = matcher(input);
        int start = 0;
        while ((limit <= 0 || parts.size() < limit - 1) && matcher.find()) {
            // An empty match at the very start separates nothing.
            if (matcher.end() == 0) continue;
            parts.add(input.subSequence(start, matcher.start()).toString());
            start = matcher.end();
        }
        if (parts.isEmpty()) return new String[] {input.toString()};
        parts.add(input.subSequence(start, input.length()).toString());
        while (limit == 0 && !parts.isEmpty() && parts.get(parts.size() - 1).isEmpty()) parts.remove(parts.size() - 1);
        return parts.toArray(new String[parts.size()]);
    }

    /** The input is not read until the stream runs. */
    public Stream<String> splitAsStream(CharSequence input) {
        int traits = Spliterator.ORDERED | Spliterator.NONNULL;
        return StreamSupport.stream(() -> Spliterators.spliterator(split(input), traits), traits, false);
    }

    @Override
    public String toString() {
        return pattern();
    }
}
