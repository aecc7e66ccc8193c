package java.util;

import java.io.Closeable;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.Flushable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;

/** Interprets printf's format strings. Numbers look as they do in English, like all of this library's locales. */
public final class Formatter implements Closeable, Flushable {
    private Appendable out;
    private IOException failure;
    /** Unless one is given it is the default, which is asked for only when needed: printf need not load Locale. */
    private Locale locale;
    private boolean localeGiven;

    public Formatter() {
        this((Appendable) null);
    }

    public Formatter(Appendable out) {
        this.out = out == null ? new StringBuilder() : out;
    }

    public Formatter(PrintStream out) {
        this((Appendable) Objects.requireNonNull(out));
    }

    public Formatter(Locale locale) {
        this((Appendable) null, locale);
    }

    public Formatter(Appendable out, Locale locale) {
        this(out);
        this.locale = locale;
        localeGiven = true;
    }

    public Formatter(OutputStream out) {
        this(new OutputStreamWriter(out));
    }

    public Formatter(File file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }

    public Formatter(String path) throws FileNotFoundException {
        this(new FileOutputStream(path));
    }

    public Formatter(OutputStream out, String charset) throws UnsupportedEncodingException {
        this(new OutputStreamWriter(out, charset));
    }

    public Formatter(OutputStream out, String charset, Locale locale) throws UnsupportedEncodingException {
        this(new OutputStreamWriter(out, charset), locale);
    }

    public Formatter(OutputStream out, Charset charset, Locale locale) {
        this(new OutputStreamWriter(out, charset), locale);
    }

    public Locale locale() {
        out();
        return localeGiven ? locale : Locale.getDefault();
    }

    public Appendable out() {
        if (out == null) throw new FormatterClosedException();
        return out;
    }

    public IOException ioException() {
        return failure;
    }

    public Formatter format(String format, Object... arguments) {
        return format(null, format, arguments);
    }

    /** A malformed format writes nothing. An argument that does not fit is found after what precedes it is written. */
    public Formatter format(Locale locale, String format, Object... arguments) {
        StringBuilder text = out() instanceof StringBuilder builder ? builder : new StringBuilder();
        int copied = 0, next = 0, index = -1;
        try {
            for (FormatSpecifier specifier = FormatSpecifier.parseAll(
                    format); specifier != null; specifier = specifier.next) {
                text.append(format, copied, specifier.begin);
                copied = specifier.end;
                Object argument = null;
                if (specifier.takesArgument()) {
                    if (!specifier.has(FormatSpecifier.PREVIOUS)) {
                        index = specifier.index > 0 ? specifier.index - 1 : next++;
                    }
                    if (index < 0 || arguments != null && index >= arguments.length) {
                        throw new MissingFormatArgumentException(specifier.toString());
                    }
                    argument = arguments == null ? null : arguments[index];
                    // Its toString may print too.
                    if (!(argument instanceof String || argument instanceof Number || argument instanceof Character)) {
                        deliver(text);
                    }
                }
                specifier.print(argument, text);
            }
            text.append(format, copied, format.length());
        } finally {
            deliver(text);
        }
        return this;
    }

    /** Text is gathered first, so that a printf to the terminal is one system call. */
    private void deliver(StringBuilder text) {
        if (text == out || text.length() == 0) return;
        String gathered = text.toString();
        text.setLength(0);
        try {
            out.append(gathered);
        } catch (IOException e) {
            failure = e;
        }
    }

    @Override
    public void flush() {
        try {
            if (out() instanceof Flushable flushable) flushable.flush();
        } catch (IOException e) {
            failure = e;
        }
    }

    @Override
    public void close() {
        try {
            if (out instanceof Closeable closeable) closeable.close();
        } catch (IOException e) {
            failure = e;
        } finally {
            out = null;
        }
    }

    @Override
    public String toString() {
        return out().toString();
    }
}
