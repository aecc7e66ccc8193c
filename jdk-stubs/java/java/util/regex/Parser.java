package java.util.regex;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns a pattern into a tree of {@link Node}s, by recursive descent:
 *
 * <pre>
 * alternatives = sequence { "|" sequence }
 * sequence     = { atom [ quantifier ] }
 * atom         = "(" alternatives ")" | class | escape | "." | "^" | "$" | character
 * </pre>
 */
final class Parser {
    /** The letters of inline flags, each at the number of its bit. LITERAL has none. */
    private static final String FLAG_LETTERS = "dixm sucU";

    private final PatternText text;
    private final SetParser sets;
    /** What is known of the whole pattern once it is parsed. */
    int groupCount;
    final Map<String, Integer> groupNames = new HashMap<>();
    boolean hasBackReference;
    /** Whether it may match a character of two chars, so that a search must not start between them. */
    boolean wide;

    Parser(PatternText text) {
        this.text = text;
        sets = new SetParser(text);
        wide = text.hasWideFrom(0);
    }

    Node parse() {
        if (text.has(Pattern.LITERAL)) {
            List<Node> characters = new ArrayList<>();
            while (text.raw(0) != PatternText.END) characters.add(character(text.takeRaw()));
            return new Node.Sequence(characters);
        }
        Node tree = alternatives();
        if (text.peek() == ')') throw text.error("Unmatched closing ')'");
        if (text.at > text.length()) throw text.error("Unexpected internal error");
        return tree;
    }

    private Node alternatives() {
        List<Node> choices = new ArrayList<>();
        do {
            choices.add(sequence());
        } while (text.accept('|'));
        return choices.size() == 1 ? choices.get(0) : new Node.Alternatives(choices);
    }

    private Node sequence() {
        List<Node> parts = new ArrayList<>();
        for (int c = text.peek(); c != PatternText.END && c != '|' && c != ')'; c = text.peek()) {
            Node atom = atom();
            if (atom != null) parts.add(quantified(atom));
        }
        return new Node.Sequence(parts);
    }

    /** Null for a group that only sets flags. */
    private Node atom() {
        // A count in braces may repeat nothing at all.
        if (text.peek() == '{') return new Node.Sequence(List.of());
        int c = text.take();
        return switch (c) {
            case '(' -> group();
            case '[' -> characterClass(sets.bracketed());
            case '\\' -> escape();
            case '.' -> new Node.OneOf(NamedSets.ofDot(text.flags));
            case '^' -> anchor(text.has(Pattern.MULTILINE) ? Anchor.Kind.LINE_START : Anchor.Kind.START);
            case '$' -> anchor(text.has(Pattern.MULTILINE) ? Anchor.Kind.LINE_END : Anchor.Kind.LAST_LINE_END);
            case '?', '*', '+' -> {
                // The error's index lies after any comment that follows.
                text.peek();
                throw text.error("Dangling meta character '" + (char) c + "'");
            }
            default -> character(c);
        };
    }

    private Node anchor(Anchor.Kind kind) {
        return new Anchor(kind, text.flags);
    }

    private Node oneOf(CharSet set) {
        wide |= !set.narrow;
        return new Node.OneOf(set);
    }

    private Node characterClass(CharSet set) {
        return text.has(Pattern.CANON_EQ) ? Grapheme.composingOneOf(set) : oneOf(set);
    }

    private Node character(int c) {
        if (text.has(Pattern.CANON_EQ) && !text.has(Pattern.LITERAL)) {
            StringBuilder cluster = new StringBuilder().appendCodePoint(c);
            while (NamedSets.isMark(text.raw(0))) cluster.appendCodePoint(text.takeRaw());
            if (cluster.length() > 1 || c >= 128) return Grapheme.equivalentTo(cluster.toString(), text.flags);
        }
        if (CharSet.isNarrow(c) && !CharSet.hasOtherCase(c, text.flags)) return new Node.Char((char) c);
        return oneOf(CharSet.single(c, text.flags));
    }

    private Node escape() {
        boolean property = (text.raw(0) | 32) == 'p';
        CharSet named = sets.namedSet();
        if (named != null) return property ? characterClass(named) : oneOf(named);
        int c = text.takeRaw();
        return switch (c) {
            case 'A' -> anchor(Anchor.Kind.START);
            case 'Z' -> anchor(Anchor.Kind.LAST_LINE_END);
            case 'z' -> anchor(Anchor.Kind.END);
            case 'G' -> anchor(Anchor.Kind.PREVIOUS_MATCH);
            case 'b' -> boundary();
            case 'B' -> anchor(Anchor.Kind.NO_WORD_BOUNDARY);
            case 'R' -> new Node.LineBreak();
            case 'X' -> Grapheme.any();
            case 'k' -> namedReference();
            case '1', '2', '3', '4', '5', '6', '7', '8', '9' -> numberedReference(c - '0');
            default -> {
                text.at--;
                // A backslash at the very end is reported once the parser has run past it.
                yield character(Math.max(sets.escapedCharacter(), 0));
            }
        };
    }

    private Node boundary() {
        if (text.peek() != '{' || text.raw(1) != 'g') return anchor(Anchor.Kind.WORD_BOUNDARY);
        text.at += 2;
        if (text.take() != '}') throw text.error("Illegal/unsupported escape sequence");
        return anchor(Anchor.Kind.GRAPHEME_BOUNDARY);
    }

    /** A further digit belongs to the number only if there is such a group already. */
    private Node numberedReference(int group) {
        while (PatternText.isDigit(text.peek()) && group * 10L + text.peek() - '0' <= groupCount) {
            group = group * 10 + text.take() - '0';
        }
        return reference(group);
    }

    private Node namedReference() {
        if (text.take() != '<') throw text.error("\\k is not followed by '<' for named capturing group");
        String name = text.takeGroupName();
        Integer group = groupNames.get(name);
        if (group == null) throw text.error("named capturing group <" + name + "> does not exist");
        return reference(group);
    }

    private Node reference(int group) {
        hasBackReference = true;
        return new BackReference(group, text.flags);
    }

    /** Flags that are set inside a group end with it. */
    private Node group() {
        int outerFlags = text.flags;
        Node group = text.accept('?') ? specialGroup() : capturingGroup();
        if (group == null) return null;
        if (text.take() != ')') throw text.error("Unclosed group");
        text.flags = outerFlags;
        return group;
    }

    private Node capturingGroup() {
        int number = ++groupCount;
        return new Node.Group(number, alternatives());
    }

    private Node specialGroup() {
        int c = text.takeRaw();
        return switch (c) {
            case ':' -> new Node.Group(0, alternatives());
            case '>' -> new Submatch.Atomic(alternatives());
            case '=', '!' -> new Submatch.LookAhead(alternatives(), c == '=');
            case '<' -> text.peek() == '=' || text.peek() == '!' ? lookBehind() : namedGroup();
            case '$', '@' -> throw text.error("Unknown group type");
            default -> {
                text.at--;
                yield flagGroup();
            }
        };
    }

    private Node lookBehind() {
        boolean wanted = text.take() == '=';
        boolean byCodePoints = text.hasWideFrom(text.at);
        Node body = alternatives();
        if (body.longest == Node.UNKNOWN) throw text.error("Look-behind group does not have an obvious maximum length");
        return new Submatch.LookBehind(body, wanted, byCodePoints);
    }

    private Node namedGroup() {
        String name = text.takeGroupName();
        if (groupNames.putIfAbsent(name, groupCount + 1) != null) {
            throw text.error("Named capturing group <" + name + "> is already defined");
        }
        return capturingGroup();
    }

    private Node flagGroup() {
        changeFlags(true);
        if (text.accept('-')) changeFlags(false);
        int c = text.take();
        if (c == ')') return null;
        if (c != ':') throw text.error("Unknown inline modifier");
        return new Node.Group(0, alternatives());
    }

    private void changeFlags(boolean on) {
        while (PatternText.isLetter(text.peek()) && FLAG_LETTERS.indexOf(text.peek()) >= 0) {
            int bits = Pattern.withImplied(1 << FLAG_LETTERS.indexOf(text.take()));
            text.flags = on ? text.flags | bits : text.flags & ~bits;
        }
    }

    private Node quantified(Node atom) {
        if (text.accept('?')) return repeat(atom, 0, 1);
        if (text.accept('*')) return repeat(atom, 0, Repeat.ENDLESS);
        if (text.accept('+')) return repeat(atom, 1, Repeat.ENDLESS);
        if (!text.accept('{')) return atom;
        if (!PatternText.isDigit(text.raw(0))) {
            text.at++;
            throw text.error("Illegal repetition");
        }
        int min = count();
        int max = !text.accept(',') ? min : text.peek() == '}' ? Repeat.ENDLESS : count();
        if (text.take() != '}') throw text.error("Unclosed counted closure");
        if (max < min) throw text.error("Illegal repetition range");
        return repeat(atom, min, max);
    }

    private int count() {
        long count = 0;
        while (PatternText.isDigit(text.peek())) {
            count = count * 10 + text.take() - '0';
            if (count > Integer.MAX_VALUE) throw text.error("Illegal repetition range");
        }
        return (int) count;
    }

    private Node repeat(Node atom, int min, int max) {
        Repeat.Mode mode = Repeat.Mode.GREEDY;
        if (text.accept('?')) mode = Repeat.Mode.LAZY;
        else if (text.accept('+')) mode = Repeat.Mode.POSSESSIVE;
        return new Repeat(atom, min, max, mode);
    }
}
