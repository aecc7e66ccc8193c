package java.util.regex;

/** \1 or \k<name>: the text that a group captured last. It fails if there is none. */
final class BackReference extends Node.Probing {
    private final int group;
    private final boolean anyCase;
    private final boolean unicode;

    BackReference(int group, int flags) {
        this.group = group;
        anyCase = (flags & Pattern.CASE_INSENSITIVE) != 0;
        unicode = (flags & Pattern.UNICODE_CASE) != 0;
        longest = UNKNOWN;
    }

    @Override
    public int advance(Machine machine, int at) {
        if (group > machine.program.groupCount || machine.start(group) < 0) return Machine.FAILED;
        int start = machine.start(group);
        int length = machine.end(group) - start;
        if (length > machine.to - at) return machine.failAtEnd();
        CharSequence text = machine.text;
        for (int i = 0; i < length; ) {
            int captured = comparable(text, start + i);
            int found = comparable(text, at + i);
            if (captured != found) return Machine.FAILED;
            i += Character.charCount(found);
        }
        return at + length;
    }

    private int comparable(CharSequence text, int at) {
        return anyCase ? CharSet.fold(Character.codePointAt(text, at), unicode) : text.charAt(at);
    }
}
