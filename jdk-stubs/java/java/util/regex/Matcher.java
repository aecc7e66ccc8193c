package java.util.regex;

import java.util.ConcurrentModificationException;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Matches one pattern against one text, and remembers the last match. */
public final class Matcher implements MatchResult {
    private final Machine machine = new Machine();
    private Pattern pattern;
    /** Where the last match starts, or -1 if the last attempt failed. */
    private int matchStart;
    /** How much of the text appendReplacement has dealt with. */
    private int appended;
    private int changes;

    Matcher(Pattern pattern, CharSequence input) {
        this.pattern = pattern;
        machine.load(pattern.program);
        reset(input);
    }

    public Pattern pattern() {
        return pattern;
    }

    public Matcher usePattern(Pattern newPattern) {
        if (newPattern == null) throw new IllegalArgumentException("Pattern cannot be null");
        pattern = newPattern;
        machine.load(newPattern.program);
        changes++;
        return this;
    }

    public Matcher reset() {
        matchStart = -1;
        appended = 0;
        machine.lastEnd = 0;
        machine.previousEnd = -1;
        machine.clusterStart = 0;
        machine.from = 0;
        machine.to = machine.text.length();
        machine.clearGroups();
        changes++;
        return this;
    }

    public Matcher reset(CharSequence input) {
        machine.text = input;
        return reset();
    }

    // Matching

    public boolean matches() {
        return record(machine.match(true));
    }

    public boolean lookingAt() {
        return record(machine.match(false));
    }

    public boolean find() {
        // After an empty match the search must move on.
        int start = Math.max(machine.lastEnd == matchStart ? matchStart + 1 : machine.lastEnd, machine.from);
        if (start <= machine.to) return record(machine.search(start));
        machine.clearGroups();
        return false;
    }

    public boolean find(int start) {
        if (start < 0 || start > machine.text.length()) throw new IndexOutOfBoundsException("Illegal start index");
        reset();
        return record(machine.search(start));
    }

    private boolean record(boolean found) {
        matchStart = found ? machine.start(0) : -1;
        machine.previousEnd = machine.lastEnd;
        changes++;
        return found;
    }

    public Stream<MatchResult> results() {
        return StreamSupport.stream(new Results(), false);
    }

    private final class Results extends Spliterators.AbstractSpliterator<MatchResult> {
        /** One copy of the text serves all the results. */
        private String text;
        private int expectedChanges;

        Results() {
            super(Long.MAX_VALUE, Spliterator.ORDERED | Spliterator.NONNULL);
        }

        @Override
        public boolean tryAdvance(Consumer<? super MatchResult> action) {
            if (text == null) text = machine.text.toString();
            else if (changes != expectedChanges) throw new ConcurrentModificationException();
            boolean found = find();
            expectedChanges = changes;
            if (found) action.accept(snapshot(text));
            return found;
        }
    }

    public boolean hitEnd() {
        return machine.hitEnd;
    }

    public boolean requireEnd() {
        return machine.requireEnd;
    }

    // The last match

    public int groupCount() {
        return pattern.program.groupCount;
    }

    public int start() {
        checkMatch("No match available");
        return matchStart;
    }

    public int end() {
        checkMatch("No match available");
        return machine.lastEnd;
    }

    public int start(int group) {
        checkMatch("No match available");
        return machine.start(checkGroup(group, groupCount()));
    }

    public int end(int group) {
        checkMatch("No match available");
        return machine.end(checkGroup(group, groupCount()));
    }

    public String group() {
        return group(0);
    }

    public String group(int group) {
        checkMatch("No match found");
        int start = machine.start(checkGroup(group, groupCount()));
        return start < 0 ? null : machine.text.subSequence(start, machine.end(group)).toString();
    }

    public int start(String name) {
        return start(groupNamed(name));
    }

    public int end(String name) {
        return end(groupNamed(name));
    }

    public String group(String name) {
        return group(groupNamed(name));
    }

    public MatchResult toMatchResult() {
        return snapshot(machine.text.toString());
    }

    private MatchResult snapshot(String text) {
        return new SavedMatch(matchStart < 0 ? null : text, machine.copyGroups());
    }

    private void checkMatch(String complaint) {
        if (matchStart < 0) throw new IllegalStateException(complaint);
    }

    static int checkGroup(int group, int count) {
        if (group < 0 || group > count) throw new IndexOutOfBoundsException("No group " + group);
        return group;
    }

    private int groupNamed(String name) {
        Objects.requireNonNull(name, "Group name");
        checkMatch("No match found");
        Integer group = pattern.program.groupNames.get(name);
        if (group == null) throw new IllegalArgumentException("No group with name <" + name + ">");
        return group;
    }

    // Replacing

    public static String quoteReplacement(String literal) {
        return literal.replace("\\", "\\\\").replace("$", "\\$");
    }

    public Matcher appendReplacement(StringBuilder result, String replacement) {
        checkMatch("No match available");
        String expanded = Replacement.expand(replacement, this);
        result.append(machine.text, appended, matchStart).append(expanded);
        appended = machine.lastEnd;
        changes++;
        return this;
    }

    public Matcher appendReplacement(StringBuffer result, String replacement) {
        StringBuilder piece = new StringBuilder();
        appendReplacement(piece, replacement);
        result.append(piece);
        return this;
    }

    public StringBuilder appendTail(StringBuilder result) {
        return result.append(machine.text, appended, machine.text.length());
    }

    public StringBuffer appendTail(StringBuffer result) {
        return result.append(machine.text, appended, machine.text.length());
    }

    public String replaceAll(String replacement) {
        return replace(replacement, null, true);
    }

    public String replaceFirst(String replacement) {
        return replace(Objects.requireNonNull(replacement, "replacement"), null, false);
    }

    public String replaceAll(Function<MatchResult, String> replacer) {
        return replace(null, Objects.requireNonNull(replacer), true);
    }

    public String replaceFirst(Function<MatchResult, String> replacer) {
        return replace(null, Objects.requireNonNull(replacer), false);
    }

    private String replace(String replacement, Function<MatchResult, String> replacer, boolean all) {
        if (!reset().find()) return machine.text.toString();
        StringBuilder result = new StringBuilder();
        do {
            int expected = changes;
            if (replacer != null) replacement = replacer.apply(this);
            if (changes != expected) throw new ConcurrentModificationException();
            appendReplacement(result, replacement);
        } while (all && find());
        return appendTail(result).toString();
    }

    // The region

    public Matcher region(int start, int end) {
        int length = machine.text.length();
        if (start < 0 || start > length) throw new IndexOutOfBoundsException("start");
        if (end < 0 || end > length) throw new IndexOutOfBoundsException("end");
        if (start > end) throw new IndexOutOfBoundsException("start > end");
        reset();
        machine.from = start;
        machine.to = end;
        return this;
    }

    public int regionStart() {
        return machine.from;
    }

    public int regionEnd() {
        return machine.to;
    }

    public boolean hasTransparentBounds() {
        return machine.transparent;
    }

    public Matcher useTransparentBounds(boolean transparent) {
        machine.transparent = transparent;
        return this;
    }

    public boolean hasAnchoringBounds() {
        return machine.anchoring;
    }

    public Matcher useAnchoringBounds(boolean anchoring) {
        machine.anchoring = anchoring;
        return this;
    }

    @Override
    public String toString() {
        String last = matchStart < 0 ? "" : Objects.toString(group(), "");
        return "java.util.regex.Matcher[pattern=" + pattern + " region=" + regionStart() + "," + regionEnd()
                + " lastmatch=" + last + "]";
    }
}
