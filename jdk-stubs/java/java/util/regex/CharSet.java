package java.util.regex;

import java.util.List;
import java.util.function.IntPredicate;

/** A set of code points. Its answers for Latin-1 are remembered, so a set of any shape soon costs one look-up. */
final class CharSet {
    private static final byte IN = 1, OUT = -1;

    private final IntPredicate rule;
    /** Zero where nobody has asked yet. Threads may race here, since they all write the same answers. */
    private byte[] latin1;
    /** Whether the set is known to hold only characters of one char. */
    final boolean narrow;

    CharSet(IntPredicate rule) {
        this(rule, false);
    }

    private CharSet(IntPredicate rule, boolean narrow) {
        this.rule = rule;
        this.narrow = narrow;
    }

    boolean contains(int c) {
        byte[] known = latin1;
        if (c < 256 && known != null && known[c] != 0) return known[c] == IN;
        return learn(c);
    }

    private boolean learn(int c) {
        boolean answer = rule.test(c);
        if (c < 256) {
            byte[] known = latin1;
            if (known == null) latin1 = known = new byte[256];
            known[c] = answer ? IN : OUT;
        }
        return answer;
    }

    static boolean isNarrow(int c) {
        return c < Character.MIN_SURROGATE || c > Character.MAX_SURROGATE && c <= Character.MAX_VALUE;
    }

    /** The ranges whose first and last chars are listed in pairs: "09af" has the hexadecimal digits. */
    static CharSet ranges(String bounds) {
        return new CharSet(c -> isInRanges(c, bounds), true);
    }

    private static boolean isInRanges(int c, String bounds) {
        for (int i = 0; i < bounds.length(); i += 2) {
            if (c >= bounds.charAt(i) && c <= bounds.charAt(i + 1)) return true;
        }
        return false;
    }

    /** One character, in any case if the flags say so. */
    static CharSet single(int wanted, int flags) {
        if (!hasOtherCase(wanted, flags)) return range(wanted, wanted, 0);
        boolean unicode = (flags & Pattern.UNICODE_CASE) != 0;
        int folded = fold(wanted, unicode);
        return new CharSet(c -> fold(c, unicode) == folded, !unicode);
    }

    static boolean hasOtherCase(int c, int flags) {
        if ((flags & Pattern.CASE_INSENSITIVE) == 0) return false;
        if ((flags & Pattern.UNICODE_CASE) == 0) return PatternText.isLetter(c);
        return Character.toUpperCase(c) != fold(c, true);
    }

    /** What all the cases of a character have in common. */
    static int fold(int c, boolean unicode) {
        return unicode || c < 128 ? Character.toLowerCase(Character.toUpperCase(c)) : c;
    }

    static CharSet range(int first, int last, int flags) {
        boolean narrow = last < Character.MIN_SURROGATE || first > Character.MAX_SURROGATE && isNarrow(last);
        CharSet exact = new CharSet(c -> c >= first && c <= last, narrow);
        if ((flags & Pattern.CASE_INSENSITIVE) == 0) return exact;
        boolean unicode = (flags & Pattern.UNICODE_CASE) != 0;
        return new CharSet(c -> exact.rule.test(c) || (unicode || c < 128) && exact.hasOtherCaseOf(c));
    }

    private boolean hasOtherCaseOf(int c) {
        return rule.test(Character.toUpperCase(c)) || rule.test(fold(c, true));
    }

    static CharSet union(List<CharSet> sets) {
        if (sets.size() == 1) return sets.get(0);
        CharSet[] members = sets.toArray(new CharSet[0]);
        boolean narrow = true;
        for (CharSet member : members) narrow &= member.narrow;
        return new CharSet(c -> isInAny(c, members), narrow);
    }

    private static boolean isInAny(int c, CharSet[] members) {
        for (CharSet member : members) {
            if (member.rule.test(c)) return true;
        }
        return false;
    }

    CharSet intersection(CharSet other) {
        return new CharSet(c -> rule.test(c) && other.rule.test(c), narrow && other.narrow);
    }

    CharSet complement() {
        return new CharSet(c -> !rule.test(c));
    }
}
