package java.util.regex;

import java.util.function.IntPredicate;
import jdk.internal.vm.Unicode;

/** The sets that a pattern names: \d and its kin, and all that \p{...} takes. An unknown name gives null. */
final class NamedSets {
    /** The general categories, each at twice the number that Character.getType gives it. */
    private static final String CATEGORIES = "CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";

    private NamedSets() {}

    /** The set for the small letter of an escape such as \w. */
    static CharSet ofEscape(int letter, int flags) {
        boolean unicode = (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0;
        return switch (letter) {
            case 'd' -> unicode ? new CharSet(Character::isDigit) : CharSet.ranges("09");
            case 's' -> unicode ? new CharSet(NamedSets::isWhiteSpace) : CharSet.ranges("\t\r  ");
            case 'w' -> unicode ? new CharSet(NamedSets::isWord) : CharSet.ranges("azAZ09__");
            case 'h' -> CharSet.ranges("\t\t  \u00A0\u00A0\u1680\u1680\u180E\u180E\u2000\u200A"
                    + "\u202F\u202F\u205F\u205F\u3000\u3000");
            case 'v' -> CharSet.ranges("\n\r\u0085\u0085\u2028\u2029");
            default -> null;
        };
    }

    static CharSet ofDot(int flags) {
        if ((flags & Pattern.DOTALL) != 0) return new CharSet(c -> true);
        if ((flags & Pattern.UNIX_LINES) != 0) return new CharSet(c -> c != '\n');
        return new CharSet(c -> !Anchor.isTerminator(c));
    }

    /** \p{key=value} */
    static CharSet ofProperty(String key, String value, int flags) {
        return switch (key) {
            case "sc", "script" -> script(value);
            case "blk", "block" -> Blocks.named(value);
            case "gc", "general_category" -> plain(value, (flags & Pattern.CASE_INSENSITIVE) != 0);
            default -> null;
        };
    }

    /** \p{name} */
    static CharSet ofName(String name, int flags) {
        boolean anyCase = (flags & Pattern.CASE_INSENSITIVE) != 0;
        if (name.startsWith("In")) return Blocks.named(name.substring(2));
        if (name.startsWith("Is")) {
            String rest = name.substring(2);
            CharSet set = of(binaryProperty(rest.toUpperCase(), anyCase));
            if (set == null) set = plain(rest, anyCase);
            return set != null ? set : script(rest);
        }
        boolean unicode = (flags & Pattern.UNICODE_CHARACTER_CLASS) != 0;
        CharSet set = unicode ? of(unicodePosix(name.toUpperCase(), anyCase)) : null;
        return set != null ? set : plain(name, anyCase);
    }

    private static CharSet of(IntPredicate rule) {
        return rule == null ? null : new CharSet(rule);
    }

    private static CharSet script(String name) {
        int script = Unicode.scriptNamed(name);
        return script < 0 ? null : new CharSet(c -> Unicode.scriptOf(c) == script);
    }

    /** A POSIX class of ASCII, a method of Character, or a general category. */
    private static CharSet plain(String name, boolean anyCase) {
        String bounds = switch (name) {
            case "ASCII" -> "\0\177";
            case "L1" -> "\0\377";
            case "Alnum" -> "azAZ09";
            case "Alpha" -> "azAZ";
            case "Lower" -> anyCase ? "azAZ" : "az";
            case "Upper" -> anyCase ? "azAZ" : "AZ";
            case "Blank" -> "\t\t  ";
            case "Cntrl" -> "\0\37\177\177";
            case "Digit" -> "09";
            case "Graph" -> "!~";
            case "Print" -> " ~";
            case "Punct" -> "!/:@[`{~";
            case "Space" -> "\t\r  ";
            case "XDigit" -> "09afAF";
            default -> null;
        };
        if (bounds != null) return CharSet.ranges(bounds);
        return of(name.startsWith("java") ? characterMethod(name.substring(4), anyCase) : category(name, anyCase));
    }

    private static IntPredicate category(String name, boolean anyCase) {
        int types = switch (name) {
            case "all" -> -1;
            case "LC" -> typesOf("Lu") | typesOf("Ll") | typesOf("Lt");
            case "LD" -> typesOf("L") | typesOf("Nd");
            default -> typesOf(name);
        };
        if (anyCase && (name.equals("Lu") || name.equals("Ll") || name.equals("Lt"))) return category("LC", false);
        return types == 0 ? null : c -> (types >> Character.getType(c) & 1) != 0;
    }

    /** A bit for each category that has this name, or this first letter. */
    private static int typesOf(String name) {
        if (name.length() > 2 || name.isEmpty() || !PatternText.isLetter(name.charAt(0))) return 0;
        int types = 0;
        for (int type = 0; 2 * type < CATEGORIES.length(); type++) {
            if (CATEGORIES.startsWith(name, 2 * type)) types |= 1 << type;
        }
        return types;
    }

    private static IntPredicate characterMethod(String name, boolean anyCase) {
        return switch (name) {
            case "LowerCase", "UpperCase", "TitleCase", "Alphabetic", "Ideographic", "Letter" ->
                    binaryProperty(name.toUpperCase(), anyCase);
            case "Digit" -> Character::isDigit;
            case "Defined" -> Character::isDefined;
            case "LetterOrDigit" -> Character::isLetterOrDigit;
            case "JavaIdentifierStart" -> Character::isJavaIdentifierStart;
            case "JavaIdentifierPart" -> Character::isJavaIdentifierPart;
            case "UnicodeIdentifierStart" -> Character::isUnicodeIdentifierStart;
            case "UnicodeIdentifierPart" -> Character::isUnicodeIdentifierPart;
            case "IdentifierIgnorable" -> Character::isIdentifierIgnorable;
            case "SpaceChar" -> Character::isSpaceChar;
            case "Whitespace" -> Character::isWhitespace;
            case "ISOControl" -> Character::isISOControl;
            case "Mirrored" -> Character::isMirrored;
            default -> null;
        };
    }

    private static IntPredicate binaryProperty(String name, boolean anyCase) {
        return switch (name) {
            case "ALPHABETIC" -> Character::isAlphabetic;
            case "ASSIGNED" -> Character::isDefined;
            case "CONTROL" -> Character::isISOControl;
            case "HEXDIGIT", "HEX_DIGIT" -> c -> Character.digit(c, 16) >= 0;
            case "IDEOGRAPHIC" -> Character::isIdeographic;
            case "JOINCONTROL", "JOIN_CONTROL" -> NamedSets::isJoinControl;
            case "LETTER" -> Character::isLetter;
            case "LOWERCASE" -> anyCase ? NamedSets::isCased : Character::isLowerCase;
            case "UPPERCASE" -> anyCase ? NamedSets::isCased : Character::isUpperCase;
            case "TITLECASE" -> anyCase ? NamedSets::isCased : Character::isTitleCase;
            case "NONCHARACTERCODEPOINT", "NONCHARACTER_CODE_POINT" ->
                    c -> (c & 0xFFFE) == 0xFFFE || c >= 0xFDD0 && c <= 0xFDEF;
            case "PUNCTUATION" -> category("P", false);
            case "WHITESPACE", "WHITE_SPACE" -> NamedSets::isWhiteSpace;
            case "WORD" -> NamedSets::isWord;
            default -> unicodePosix(name, anyCase);
        };
    }

    /** The POSIX classes as UTS #18, annex C, widens them. */
    private static IntPredicate unicodePosix(String name, boolean anyCase) {
        return switch (name) {
            case "ALPHA" -> Character::isAlphabetic;
            case "ALNUM" -> c -> Character.isAlphabetic(c) || Character.isDigit(c);
            case "LOWER", "UPPER" -> binaryProperty(name.concat("CASE"), anyCase);
            case "SPACE" -> NamedSets::isWhiteSpace;
            case "PUNCT" -> category("P", false);
            case "XDIGIT" -> binaryProperty("HEXDIGIT", false);
            case "CNTRL" -> Character::isISOControl;
            case "DIGIT" -> Character::isDigit;
            case "BLANK" -> c -> c == '\t' || Character.getType(c) == Character.SPACE_SEPARATOR;
            case "GRAPH" -> NamedSets::isVisible;
            case "PRINT" -> c -> isVisible(c) || Character.getType(c) == Character.SPACE_SEPARATOR;
            default -> null;
        };
    }

    private static boolean isCased(int c) {
        return Character.isLowerCase(c) || Character.isUpperCase(c) || Character.isTitleCase(c);
    }

    private static boolean isJoinControl(int c) {
        return c == 0x200C || c == 0x200D;
    }

    private static boolean isWhiteSpace(int c) {
        return c >= '\t' && c <= '\r' || c == 0x85 || Character.isSpaceChar(c);
    }

    private static boolean isVisible(int c) {
        int type = Character.getType(c);
        boolean unprintable = type == Character.CONTROL || type == Character.SURROGATE || type == Character.UNASSIGNED;
        return !unprintable && !Character.isSpaceChar(c);
    }

    static boolean isMark(int c) {
        int type = Character.getType(c);
        return type >= Character.NON_SPACING_MARK && type <= Character.COMBINING_SPACING_MARK;
    }

    static boolean isWord(int c) {
        return Character.isAlphabetic(c) || Character.isDigit(c) || isMark(c) || isJoinControl(c)
                || Character.getType(c) == Character.CONNECTOR_PUNCTUATION;
    }
}
