package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;

/** Prints values to a Writer. It never throws an IOException: see {@link #checkError}. */
public class PrintWriter extends Writer {
    protected Writer out;
    private final boolean autoFlush;
    /** The PrintStream underneath, if there is one: it keeps its failures to itself. */
    private PrintStream stream;
    private boolean trouble;

    public PrintWriter(Writer out) {
        this(out, false);
    }

    public PrintWriter(Writer out, boolean autoFlush) {
        super(out);
        this.out = out;
        this.autoFlush = autoFlush;
    }

    public PrintWriter(OutputStream out) {
        this(out, false);
    }

    public PrintWriter(OutputStream out, boolean autoFlush) {
        this(out, autoFlush, Charset.defaultCharset());
    }

    public PrintWriter(OutputStream out, boolean autoFlush, Charset charset) {
        this(new BufferedWriter(new OutputStreamWriter(out, charset)), autoFlush);
        if (out instanceof PrintStream printStream) stream = printStream;
    }

    private PrintWriter(int encoding, File file) throws FileNotFoundException {
        this(new FileOutputStream(file), false, Encodings.charset(encoding));
    }

    public PrintWriter(String path) throws FileNotFoundException {
        this(new FileOutputStream(path));
    }

    public PrintWriter(String path, String charsetName) throws FileNotFoundException, UnsupportedEncodingException {
        this(new File(path), charsetName);
    }

    public PrintWriter(String path, Charset charset) throws IOException {
        this(new File(path), charset);
    }

    public PrintWriter(File file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }

    public PrintWriter(File file, String charsetName) throws FileNotFoundException, UnsupportedEncodingException {
        this(Encodings.of(Encodings.named(charsetName)), file);
    }

    public PrintWriter(File file, Charset charset) throws IOException {
        this(Encodings.of(charset), file);
    }

    private Writer target() throws IOException {
        if (out == null) throw new IOException("Stream closed");
        return out;
    }

    @Override
    public void write(int c) {
        synchronized (lock) {
            try {
                target().write(c);
            } catch (IOException failure) {
                trouble = true;
            }
        }
    }

    @Override
    public void write(char[] chars, int offset, int length) {
        synchronized (lock) {
            try {
                target().write(chars, offset, length);
            } catch (IOException failure) {
                trouble = true;
            }
        }
    }

    @Override
    public void write(String text, int offset, int length) {
        synchronized (lock) {
            try {
                target().write(text, offset, length);
            } catch (IOException failure) {
                trouble = true;
            }
        }
    }

    @Override
    public void flush() {
        synchronized (lock) {
            try {
                target().flush();
            } catch (IOException failure) {
                trouble = true;
            }
        }
    }

    @Override
    public void write(char[] chars) {
        write(chars, 0, chars.length);
    }

    @Override
    public void write(String text) {
        write(text, 0, text.length());
    }

    @Override
    public void close() {
        synchronized (lock) {
            try {
                if (out != null) out.close();
                out = null;
            } catch (IOException failure) {
                trouble = true;
            }
        }
    }

    /** Flushes, and tells whether anything has failed so far. */
    public boolean checkError() {
        if (out != null) flush();
        return trouble || out instanceof PrintWriter inner && inner.checkError()
                || stream != null && stream.checkError();
    }

    protected void setError() {
        trouble = true;
    }

    protected void clearError() {
        trouble = false;
    }

    public void print(boolean value) {
        write(String.valueOf(value));
    }

    public void print(char value) {
        write(value);
    }

    public void print(int value) {
        write(String.valueOf(value));
    }

    public void print(long value) {
        write(String.valueOf(value));
    }

    public void print(float value) {
        write(String.valueOf(value));
    }

    public void print(double value) {
        write(String.valueOf(value));
    }

    public void print(char[] value) {
        write(value);
    }

    public void print(String value) {
        write(value == null ? "null" : value);
    }

    public void print(Object value) {
        write(String.valueOf(value));
    }

    public void println() {
        synchronized (lock) {
            try {
                target().write(System.lineSeparator());
                if (autoFlush) out.flush();
            } catch (IOException failure) {
                trouble = true;
            }
        }
    }

    public void println(boolean value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(char value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(int value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(long value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(float value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(double value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(char[] value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(String value) {
        synchronized (lock) {
            print(value);
            println();
        }
    }

    public void println(Object value) {
        String text = String.valueOf(value);
        synchronized (lock) {
            print(text);
            println();
        }
    }

    public PrintWriter printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintWriter printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public PrintWriter format(String format, Object... arguments) {
        return format(null, format, arguments);
    }

    public PrintWriter format(Locale locale, String format, Object... arguments) {
        synchronized (lock) {
            new Formatter(this).format(locale, format, arguments);
            if (autoFlush) flush();
        }
        return this;
    }

    @Override
    public PrintWriter append(CharSequence text) {
        write(String.valueOf(text));
        return this;
    }

    @Override
    public PrintWriter append(CharSequence text, int begin, int end) {
        return append((text == null ? "null" : text).subSequence(begin, end));
    }

    @Override
    public PrintWriter append(char c) {
        write(c);
        return this;
    }
}
