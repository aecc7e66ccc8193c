package java.util.regex;

/** Where a match and its groups lie. Group 0 is the whole match; a group that took no part is at -1, and is null. */
public interface MatchResult {
    int start();

    int start(int group);

    int end();

    int end(int group);

    String group();

    String group(int group);

    int groupCount();
}
