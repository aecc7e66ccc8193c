package java.lang;

/** An exhaustive switch met no case, or a record's accessor threw while matching. */
public final class MatchException extends RuntimeException {
    public MatchException(String message, Throwable cause) {
        super(message, cause);
    }
}
