package java.util.regex;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A compiled pattern, which any number of threads may run at once. */
final class Program {
    /** String.matches and its kin compile their pattern at every call, so the last short ones are kept. */
    private static final Program[] RECENT = new Program[128];
    private static final int LONGEST_KEPT = 512;

    final String source;
    private final int givenFlags;
    /** With the changes that the pattern makes outside its groups. */
    final int finalFlags;
    final int groupCount;
    final Map<String, Integer> groupNames;
    final Step[] steps;
    final Step first;
    final int registerCount;
    final boolean hasPins;
    /** What helps a search: the characters that can start a match, or null; and whether the pattern starts with \A. */
    final CharSet starters;
    final boolean anchored;
    final boolean wide;

    static Program of(String source, int flags) {
        int place = source.hashCode() + flags & RECENT.length - 1;
        Program program = RECENT[place];
        if (program != null && program.givenFlags == flags && program.source.equals(source)) return program;
        PatternText text = new PatternText(source, flags);
        try {
            program = new Program(source, text);
        } catch (StackOverflowError tooDeep) {
            throw text.error("Stack overflow during pattern compilation");
        }
        if (source.length() <= LONGEST_KEPT) RECENT[place] = program;
        return program;
    }

    private Program(String source, PatternText text) {
        this.source = source;
        givenFlags = text.flags;
        Parser parser = new Parser(text);
        Node tree = parser.parse();
        finalFlags = text.flags;
        groupCount = parser.groupCount;
        groupNames = parser.groupNames;
        wide = parser.wide;

        Compiler compiler = new Compiler(groupCount, parser.hasBackReference);
        first = tree.compile(compiler, compiler.add(Step.ACCEPT, null));
        steps = compiler.steps.toArray(new Step[0]);
        registerCount = compiler.registerCount;
        hasPins = compiler.hasPins;

        List<CharSet> sets = new ArrayList<>();
        starters = tree.addStart(sets) == Node.Start.KNOWN ? CharSet.union(sets) : null;
        anchored = tree instanceof Node.Sequence sequence && sequence.startsWithStartAnchor();
    }
}
