package java.util.regex;

/** A match that later work of its matcher does not change. */
final class SavedMatch implements MatchResult {
    /** Null if there was no match. */
    private final String text;
    /** The start and the end of each group. */
    private final int[] bounds;

    SavedMatch(String text, int[] bounds) {
        this.text = text;
        this.bounds = bounds;
    }

    private int indexOf(int group) {
        if (text == null) throw new IllegalStateException("No match found");
        return 2 * Matcher.checkGroup(group, groupCount());
    }

    public int groupCount() {
        return bounds.length / 2 - 1;
    }

    public int start() {
        return start(0);
    }

    public int start(int group) {
        return bounds[indexOf(group)];
    }

    public int end() {
        return end(0);
    }

    public int end(int group) {
        return bounds[indexOf(group) + 1];
    }

    public String group() {
        return group(0);
    }

    public String group(int group) {
        return start(group) < 0 ? null : text.substring(start(group), end(group));
    }
}
