package java.util;

/** A format specifier with no argument left for it. */
public class MissingFormatArgumentException extends IllegalFormatException {
    private final String formatSpecifier;

    public MissingFormatArgumentException(String formatSpecifier) {
        if (formatSpecifier == null) throw new NullPointerException();
        this.formatSpecifier = formatSpecifier;
    }

    public String getFormatSpecifier() {
        return formatSpecifier;
    }

    @Override
    public String getMessage() {
        return "Format specifier '" + formatSpecifier + "'";
    }
}
