package java.util;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Matches patterns for a Scanner, reading more text for as long as that could change the outcome. Offsets count from
 * the buffer's position. A Scanner that only needs white space and lines never makes one.
 */
final class ScannerSearch {
    static final Pattern WHITESPACE = Pattern.compile("\\p{javaWhitespace}+");
    private static final Pattern ANYTHING = Pattern.compile("(?s).*");

    private final ScannerBuffer buffer;
    private final Matcher matcher;

    ScannerSearch(ScannerBuffer buffer) {
        this.buffer = buffer;
        matcher = ANYTHING.matcher(buffer).useTransparentBounds(true).useAnchoringBounds(false);
    }

    private Matcher aim(Pattern pattern, int begin, int end) {
        if (matcher.pattern() != pattern) matcher.usePattern(pattern);
        return matcher.region(buffer.position + begin, buffer.position + end);
    }

    private int available() {
        return buffer.length() - buffer.position;
    }

    /** Where the pattern's match at the position ends, or -1. */
    int prefixEnd(Pattern pattern) {
        while (true) {
            boolean found = aim(pattern, 0, available()).lookingAt();
            if (buffer.exhausted || !matcher.hitEnd()) return found ? matchEnd() : -1;
            buffer.readAhead();
        }
    }

    /** Where the token that starts at this offset ends. */
    int tokenEnd(Pattern delimiter, int begin) {
        while (true) {
            boolean found = aim(delimiter, begin, available()).find();
            // An empty delimiter right at the start ends no token.
            if (found && matchEnd() == begin) found = matcher.find();
            if (found && (buffer.exhausted || !matcher.requireEnd() || matchEnd() < available())) {
                return matcher.start() - buffer.position;
            }
            if (buffer.exhausted) return available();
            buffer.readAhead();
        }
    }

    /** The next match that ends within so many chars, or null. */
    String find(Pattern pattern, int horizon) {
        while (true) {
            boolean found = aim(pattern, 0, Math.min(horizon, available())).find();
            boolean mayChange = available() < horizon ? matcher.hitEnd() || !found : available() == horizon && found
                    && matcher.requireEnd();
            if (buffer.exhausted || !mayChange) return found ? matcher.group() : null;
            buffer.readAhead();
        }
    }

    boolean matches(Pattern pattern, int begin, int end) {
        return aim(pattern, begin, end).matches();
    }

    int matchEnd() {
        return matcher.end() - buffer.position;
    }

    MatchResult lastMatch() {
        return matcher.toMatchResult();
    }

    /** A match of just this stretch, for text that was found with no pattern. */
    MatchResult matchOf(int begin, int end) {
        matches(ANYTHING, begin, end);
        return lastMatch();
    }
}
