package java.lang;

/** The bytes are not a well-formed class file (JVMS 4.8). */
public class ClassFormatError extends LinkageError {
    public ClassFormatError() {}

    public ClassFormatError(String message) {
        super(message);
    }
}
