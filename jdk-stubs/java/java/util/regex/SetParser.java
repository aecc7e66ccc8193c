package java.util.regex;

import java.util.ArrayList;
import java.util.List;

/** Reads what stands for one character: a class in brackets, or an escape. Each method starts after the first sign. */
final class SetParser {
    private final PatternText text;

    SetParser(PatternText text) {
        this.text = text;
    }

    /** The rest of [...]. Its operands are joined by &&, and a leading ^ negates the whole. */
    CharSet bracketed() {
        boolean negated = text.raw(0) == '^';
        if (negated) text.at++;
        CharSet set = null;
        List<CharSet> operand = new ArrayList<>();
        // A bracket that comes first is a member.
        while (text.peek() != ']' || set == null && operand.isEmpty()) {
            if (text.peek() == PatternText.END) {
                text.at = text.length();
                throw text.error("Unclosed character class");
            }
            if (acceptAnd()) {
                set = intersect(set, operand);
                operand = new ArrayList<>();
                if (set == null && (text.peek() == ']' || text.peek() == '&')) throw text.error("Bad class syntax");
            } else {
                operand.add(text.accept('[') ? bracketed() : member());
            }
        }
        text.at++;
        set = intersect(set, operand);
        return negated ? set.complement() : set;
    }

    private boolean acceptAnd() {
        int mark = text.at;
        if (text.accept('&') && text.accept('&')) return true;
        text.at = mark;
        return false;
    }

    /** An operand that is missing leaves the other as it is. */
    private static CharSet intersect(CharSet set, List<CharSet> operand) {
        if (operand.isEmpty()) return set;
        return set == null ? CharSet.union(operand) : set.intersection(CharSet.union(operand));
    }

    /** A named set, a character or a range. */
    private CharSet member() {
        int first = text.take();
        if (first == '\\') {
            boolean startsRange = text.raw(0) == 'v' && text.raw(1) == '-';
            CharSet named = startsRange ? null : namedSet();
            if (named != null) return named;
            first = escapedCharacter();
            if (first == PatternText.END) throw text.error("Unclosed character class");
        }
        if (text.peek() != '-' || text.raw(1) == '[' || text.raw(1) == ']') return CharSet.single(first, text.flags);
        text.at++;
        int last = text.take();
        if (last == '\\') {
            boolean named = "dDsSwWhHV".indexOf(text.raw(0)) >= 0;
            if (named) text.at++;
            last = named ? -1 : escapedCharacter();
        }
        if (last < first) throw text.error("Illegal character range");
        return CharSet.range(first, last, text.flags);
    }

    /** The set that the escape names; or null, with nothing read, if it is of another kind. */
    CharSet namedSet() {
        int letter = text.raw(0);
        if (!PatternText.isLetter(letter)) return null;
        int small = letter | 32;
        CharSet set = small == 'p' ? property() : NamedSets.ofEscape(small, text.flags);
        if (set == null) return null;
        if (small != 'p') text.at++;
        return letter == small ? set : set.complement();
    }

    private CharSet property() {
        text.at++;
        String name;
        if (text.accept('{')) {
            name = text.takeUntilBrace("Unclosed character family");
            if (name.isEmpty()) throw text.error("Empty character family");
        } else {
            name = Character.toString(Math.max(text.take(), 0));
        }
        int equals = name.indexOf('=');
        if (equals < 0) {
            CharSet set = NamedSets.ofName(name, text.flags);
            if (set == null) throw text.error("Unknown character property name {" + name + "}");
            return set;
        }
        String key = name.substring(0, equals).toLowerCase();
        String value = name.substring(equals + 1);
        CharSet set = NamedSets.ofProperty(key, value, text.flags);
        if (set == null) throw text.error("Unknown Unicode property {name=<" + key + ">, value=<" + value + ">}");
        return set;
    }

    /** The character that the escape spells, or END. */
    int escapedCharacter() {
        int c = text.takeRaw();
        return switch (c) {
            case 'a' -> 7;
            case 'e' -> 27;
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'v' -> 11;
            case '0' -> octal();
            case 'x' -> hexadecimal();
            case 'u' -> unicode();
            case 'N' -> namedCharacter();
            case 'c' -> {
                if (text.raw(0) == PatternText.END) throw text.error("Illegal control escape sequence");
                yield text.take() ^ 64;
            }
            default -> {
                if (PatternText.isLetter(c) || PatternText.isDigit(c)) {
                    throw text.error("Illegal/unsupported escape sequence");
                }
                yield c;
            }
        };
    }

    private static int digit(int c, int radix) {
        return c < 128 ? Character.digit(c, radix) : -1;
    }

    private int octal() {
        int value = digit(text.take(), 8);
        if (value < 0) throw text.error("Illegal octal escape sequence");
        for (int count = 1; count < 3 && value < 040 && digit(text.peek(), 8) >= 0; count++) {
            value = value * 8 + digit(text.take(), 8);
        }
        return value;
    }

    private int hexadecimal() {
        if (!text.accept('{')) return hexDigits(2, "Illegal hexadecimal escape sequence");
        if (digit(text.peek(), 16) < 0) throw text.error("Illegal hexadecimal escape sequence");
        int value = 0;
        while (digit(text.peek(), 16) >= 0) {
            value = value * 16 + digit(text.take(), 16);
            if (value > Character.MAX_CODE_POINT) throw text.error("Hexadecimal codepoint is too big");
        }
        if (text.take() != '}') throw text.error("Unclosed hexadecimal escape sequence");
        return value;
    }

    /** Two escapes that spell a surrogate pair are one character. */
    private int unicode() {
        char first = (char) hexDigits(4, "Illegal Unicode escape sequence");
        int mark = text.at;
        if (Character.isHighSurrogate(first) && text.accept('\\') && text.accept('u')) {
            char second = (char) hexDigits(4, "Illegal Unicode escape sequence");
            if (Character.isLowSurrogate(second)) return Character.toCodePoint(first, second);
        }
        text.at = mark;
        return first;
    }

    private int hexDigits(int count, String complaint) {
        int value = 0;
        for (int i = 0; i < count; i++) {
            int digit = digit(text.take(), 16);
            if (digit < 0) throw text.error(complaint);
            value = value * 16 + digit;
        }
        return value;
    }

    private int namedCharacter() {
        if (text.take() != '{') throw text.error("Illegal character name escape sequence");
        String name = text.takeUntilBrace("Unclosed character name escape sequence");
        throw new UnsupportedOperationException("finding the character named " + name + " needs a JDK: run with --jdk");
    }
}
