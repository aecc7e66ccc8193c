package java.util;

/** A flag that needs a width has none. */
public class MissingFormatWidthException extends IllegalFormatException {
    private final String formatSpecifier;

    public MissingFormatWidthException(String formatSpecifier) {
        if (formatSpecifier == null) throw new NullPointerException();
        this.formatSpecifier = formatSpecifier;
    }

    public String getFormatSpecifier() {
        return formatSpecifier;
    }

    @Override
    public String getMessage() {
        return formatSpecifier;
    }
}
