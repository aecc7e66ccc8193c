package java.util.regex;

import java.util.function.Predicate;
import jdk.internal.vm.Unicode;

/** What a reader takes for one character, such as a letter with its accents: for \X, and for canonical equivalence. */
final class Grapheme extends Node.Probing {
    /** The test for the cluster in its composed form, or null if any will do. */
    private final Predicate<String> test;

    private Grapheme(Predicate<String> test) {
        this.test = test;
        shortest = 1;
        longest = Integer.MAX_VALUE;
        rigid = false;
    }

    static Node any() {
        return new Grapheme(null);
    }

    static Node composingOneOf(CharSet set) {
        return new Grapheme(found -> {
            int first = found.codePointAt(0);
            return Character.charCount(first) == found.length() && set.contains(first);
        });
    }

    static Node equivalentTo(String cluster, int flags) {
        String wanted = Unicode.compose(cluster);
        boolean anyCase = (flags & Pattern.CASE_INSENSITIVE) != 0 && (flags & Pattern.UNICODE_CASE) != 0;
        return new Grapheme(anyCase ? wanted::equalsIgnoreCase : wanted::equals);
    }

    @Override
    public int advance(Machine machine, int at) {
        if (at >= machine.to) return machine.failAtEnd();
        int end = endOfCluster(machine.text, at, machine.to);
        if (test == null) return end;
        // The last accents may be left to the rest of the pattern.
        for (; end > at; end = machine.stepBack(end, at)) {
            if (test.test(Unicode.compose(machine.text.subSequence(at, end).toString()))) return end;
        }
        return Machine.FAILED;
    }

    /** Looks at more and more text, until the cluster ends well before what was looked at does. */
    private static int endOfCluster(CharSequence text, int start, int limit) {
        for (long window = 16; ; window *= 4) {
            int end = (int) Math.min(start + window, limit);
            int length = Unicode.firstGraphemeLength(text.subSequence(start, end).toString());
            if (end == limit || length < window - 2) return start + length;
        }
    }

    /** Clusters can be told apart only from a known boundary onwards, so the machine keeps the last one found. */
    static boolean isBoundary(Machine machine, int at) {
        int limit = machine.visibleEnd();
        if (at >= limit) return machine.relyOnEnd();
        int boundary = Math.max(machine.clusterStart <= at ? machine.clusterStart : 0, machine.visibleStart());
        while (boundary < at) {
            machine.clusterStart = boundary;
            boundary = endOfCluster(machine.text, boundary, limit);
        }
        return boundary == at;
    }
}
