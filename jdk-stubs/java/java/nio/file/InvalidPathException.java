package java.nio.file;

import java.util.Objects;

/** A text is not a path on this system. */
public class InvalidPathException extends IllegalArgumentException {
    private final String input;
    private final int index;

    public InvalidPathException(String input, String reason) { this(input, reason, -1); }

    public InvalidPathException(String input, String reason, int index) {
        super(Objects.requireNonNull(reason));
        if (index < -1) throw new IllegalArgumentException();
        this.input = Objects.requireNonNull(input);
        this.index = index;
    }

    public String getInput() { return input; }
    public String getReason() { return super.getMessage(); }
    public int getIndex() { return index; }
    public String getMessage() { return getReason() + (index < 0 ? "" : " at index " + index) + ": " + input; }
}
