package java.nio.charset;

/** The input is not valid in its charset. */
public class MalformedInputException extends CharacterCodingException {
    private final int inputLength;

    public MalformedInputException(int inputLength) { this.inputLength = inputLength; }

    public int getInputLength() { return inputLength; }
    public String getMessage() { return "Input length = " + inputLength; }
}
