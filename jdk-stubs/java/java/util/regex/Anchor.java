package java.util.regex;

import java.util.List;

/** A condition on a place in the text, which takes no character. */
final class Anchor extends Node.Probing {
    enum Kind {
        START,
        END,
        LINE_START,
        LINE_END,
        LAST_LINE_END,
        PREVIOUS_MATCH,
        WORD_BOUNDARY,
        NO_WORD_BOUNDARY,
        GRAPHEME_BOUNDARY
    }

    final Kind kind;
    private final boolean unixLines;
    private final boolean unicodeWords;

    Anchor(Kind kind, int flags) {
        this.kind = kind;
        unixLines = (flags & Pattern.UNIX_LINES) != 0;
        unicodeWords = (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0;
    }

    static boolean isTerminator(int c) {
        return c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029;
    }

    /** The other anchors may touch the end of the text from before it, which a search must not skip. */
    @Override
    Start addStart(List<CharSet> sets) {
        boolean harmless = kind == Kind.WORD_BOUNDARY || kind == Kind.NO_WORD_BOUNDARY || kind == Kind.LINE_START;
        return harmless ? Start.KNOWN_OR_EMPTY : Start.UNKNOWN;
    }

    @Override
    public int advance(Machine machine, int at) {
        boolean holds = switch (kind) {
            case START -> at == machine.anchorStart();
            case END -> isEnd(machine, at);
            case LINE_START -> !isEnd(machine, at) && isLineStart(machine, at);
            case LINE_END -> at >= machine.anchorEnd() ? machine.relyOnEnd() : terminatorLength(machine, at) > 0;
            case LAST_LINE_END -> isLastLineEnd(machine, at);
            case PREVIOUS_MATCH -> at == machine.previousEnd;
            case WORD_BOUNDARY -> isWordBoundary(machine, at);
            case NO_WORD_BOUNDARY -> !isWordBoundary(machine, at);
            case GRAPHEME_BOUNDARY -> Grapheme.isBoundary(machine, at);
        };
        return holds ? at : Machine.FAILED;
    }

    private static boolean isEnd(Machine machine, int at) {
        if (at != machine.anchorEnd()) return false;
        machine.hitEnd = true;
        return true;
    }

    private boolean isLineStart(Machine machine, int at) {
        if (at <= machine.anchorStart()) return true;
        char before = machine.text.charAt(at - 1);
        if (unixLines) return before == '\n';
        return isTerminator(before) && !isPair(machine.text, at - 1);
    }

    private boolean isLastLineEnd(Machine machine, int at) {
        int end = machine.anchorEnd();
        return (at >= end || end - at <= 2 && terminatorLength(machine, at) == end - at) && machine.relyOnEnd();
    }

    /** How many chars the line terminator that starts here has, or 0. */
    private int terminatorLength(Machine machine, int at) {
        CharSequence text = machine.text;
        if (unixLines) return text.charAt(at) == '\n' ? 1 : 0;
        if (!isTerminator(text.charAt(at)) || at > 0 && isPair(text, at - 1)) return 0;
        return at + 1 < machine.anchorEnd() && isPair(text, at) ? 2 : 1;
    }

    /** Whether a carriage return and a line feed stand here. */
    static boolean isPair(CharSequence text, int at) {
        return text.charAt(at) == '\r' && at + 1 < text.length() && text.charAt(at + 1) == '\n';
    }

    private boolean isWordBoundary(Machine machine, int at) {
        CharSequence text = machine.text;
        boolean wordBefore = at > machine.visibleStart()
                && isWord(machine, Character.codePointBefore(text, at), at - 1);
        if (at >= machine.visibleEnd()) return machine.relyOnEnd() && wordBefore;
        return wordBefore != isWord(machine, Character.codePointAt(text, at), at);
    }

    /** An accent belongs to a word if the letter under it does. */
    private boolean isWord(Machine machine, int c, int at) {
        if (c < 128) return c == '_' || Character.isLetterOrDigit(c);
        if (unicodeWords) return NamedSets.isWord(c);
        for (; at >= machine.visibleStart() && Character.getType(c) == Character.NON_SPACING_MARK; at--) {
            c = Character.codePointAt(machine.text, at);
        }
        return Character.isLetterOrDigit(c);
    }
}
