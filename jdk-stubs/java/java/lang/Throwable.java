package java.lang;

import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Objects;

/**
 * Anything that can be thrown.
 *
 * <p>Making one only records the stack in the VM's compact form; its elements are built if someone asks. The VM keeps
 * some errors ready for when memory runs out, so a throwable whose fields are all zero must work.
 */
public class Throwable implements Serializable {
    private transient Object backtrace;
    private transient int depth;
    private String detailMessage;
    /** The throwable itself, until a cause is given. */
    private Throwable cause = this;
    private StackTraceElement[] stackTrace;
    private Throwable[] suppressed;
    private boolean suppressionOff, stackTraceOff;

    public Throwable() {
        fillInStackTrace();
    }

    public Throwable(String message) {
        fillInStackTrace();
        detailMessage = message;
    }

    public Throwable(String message, Throwable cause) {
        this(message, cause, true, true);
    }

    public Throwable(Throwable cause) {
        this(cause == null ? null : cause.toString(), cause, true, true);
    }

    protected Throwable(String message, Throwable cause, boolean enableSuppression, boolean writableStackTrace) {
        if (writableStackTrace) fillInStackTrace();
        detailMessage = message;
        this.cause = cause;
        suppressionOff = !enableSuppression;
        stackTraceOff = !writableStackTrace;
    }

    public String getMessage() {
        return detailMessage;
    }

    public String getLocalizedMessage() {
        return getMessage();
    }

    public Throwable getCause() {
        return cause == this ? null : cause;
    }

    public synchronized Throwable initCause(Throwable cause) {
        if (this.cause != this) {
            throw new IllegalStateException("Can't overwrite cause with " + Objects.toString(cause, "a null"), this);
        }
        if (cause == this) throw new IllegalArgumentException("Self-causation not permitted", this);
        this.cause = cause;
        return this;
    }

    public String toString() {
        String message = getLocalizedMessage();
        return message == null ? getClass().getName() : getClass().getName().concat(": ").concat(message);
    }

    public Throwable fillInStackTrace() {
        if (stackTraceOff) return this;
        stackTrace = null;
        return fillInStackTrace(0);
    }

    private native Throwable fillInStackTrace(int unused);

    public StackTraceElement[] getStackTrace() {
        return elements().clone();
    }

    private synchronized StackTraceElement[] elements() {
        if (stackTrace == null) stackTrace = StackTraceElement.of(this, depth);
        return stackTrace;
    }

    public synchronized void setStackTrace(StackTraceElement[] elements) {
        StackTraceElement[] copy = elements.clone();
        for (int i = 0; i < copy.length; i++) {
            if (copy[i] == null) throw new NullPointerException("stackTrace[" + i + "]");
        }
        if (!stackTraceOff) stackTrace = copy;
    }

    public final synchronized void addSuppressed(Throwable other) {
        if (other == this) throw new IllegalArgumentException("Self-suppression not permitted", other);
        if (other == null) throw new NullPointerException("Cannot suppress a null exception.");
        if (suppressionOff) return;
        suppressed = suppressed == null ? new Throwable[1] : Arrays.copyOf(suppressed, suppressed.length + 1);
        suppressed[suppressed.length - 1] = other;
    }

    public final synchronized Throwable[] getSuppressed() {
        return suppressed == null ? new Throwable[0] : suppressed.clone();
    }

    public void printStackTrace() {
        printStackTrace(System.err);
    }

    public void printStackTrace(PrintStream out) {
        out.print(TraceReport.of(this));
    }

    public void printStackTrace(PrintWriter out) {
        // Ending with println lets a writer that flushes by lines do so.
        String report = TraceReport.of(this);
        out.println(report.substring(0, report.length() - System.lineSeparator().length()));
    }
}
