package java.lang;

/** A class failed verification (JVMS 4.10). */
public class VerifyError extends LinkageError {
    public VerifyError() {}

    public VerifyError(String message) {
        super(message);
    }
}
