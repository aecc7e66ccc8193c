package java.io;

import java.nio.charset.Charset;
import java.util.Formatter;
import java.util.Locale;
import jdk.internal.vm.Files;
import jdk.internal.vm.Text;

/** Prints values as text. It holds nothing back, and never throws an IOException: see {@link #checkError}. */
public class PrintStream extends FilterOutputStream implements Appendable, Closeable {
    private final boolean autoFlush;
    private final int encoding;
    /** Whether no subclass can be watching the calls between this stream's methods. */
    private final boolean plain = getClass() == PrintStream.class;
    /** The file that text can go to as it is, with no array of bytes made; or null. */
    private FileDescriptor direct;
    /** The first half of a surrogate pair that ended the last text, or 0. */
    private char heldSurrogate;
    private boolean trouble;
    private boolean closing;

    private PrintStream(int encoding, OutputStream out, boolean autoFlush) {
        super(out);
        if (out == null) throw new NullPointerException("Null output stream");
        this.autoFlush = autoFlush;
        this.encoding = encoding;
        if (plain && encoding == Text.UTF_8 && out.getClass() == FileOutputStream.class) {
            direct = ((FileOutputStream) out).descriptor;
        }
    }

    public PrintStream(OutputStream out) {
        this(Text.defaultEncoding, out, false);
    }

    public PrintStream(OutputStream out, boolean autoFlush) {
        this(Text.defaultEncoding, out, autoFlush);
    }

    public PrintStream(OutputStream out, boolean autoFlush, String charsetName) throws UnsupportedEncodingException {
        this(out, autoFlush, Encodings.named(charsetName));
    }

    public PrintStream(OutputStream out, boolean autoFlush, Charset charset) {
        this(Encodings.of(charset), out, autoFlush);
    }

    public PrintStream(String path) throws FileNotFoundException {
        this(new FileOutputStream(path));
    }

    public PrintStream(String path, String charsetName) throws FileNotFoundException, UnsupportedEncodingException {
        this(new File(path), charsetName);
    }

    public PrintStream(String path, Charset charset) throws IOException {
        this(new File(path), charset);
    }

    public PrintStream(File file) throws FileNotFoundException {
        this(new FileOutputStream(file));
    }

    public PrintStream(File file, String charsetName) throws FileNotFoundException, UnsupportedEncodingException {
        this(Encodings.of(Encodings.named(charsetName)), new FileOutputStream(file), false);
    }

    public PrintStream(File file, Charset charset) throws IOException {
        this(Encodings.of(charset), new FileOutputStream(file), false);
    }

    private synchronized void emit(String text, boolean endLine) {
        if (heldSurrogate != 0) {
            text = String.valueOf(heldSurrogate).concat(text);
            heldSurrogate = 0;
        }
        int last = text.length() - 1;
        if (!endLine && last >= 0 && (text.charAt(last) & 0xFC00) == 0xD800) {
            heldSurrogate = text.charAt(last);
            text = text.substring(0, last);
        }
        if (direct == null) {
            byte[] bytes = Text.encode(endLine ? text.concat(System.lineSeparator()) : text, encoding);
            if (bytes.length > 0 || out == null) write(bytes, 0, bytes.length);
            return;
        }
        try {
            Files.writeText(direct.number(), text, endLine ? System.lineSeparator() : "");
        } catch (IOException failure) {
            trouble = true;
        }
    }

    private OutputStream target() throws IOException {
        if (out == null) throw new IOException("Stream closed");
        return out;
    }

    @Override
    public synchronized void write(int value) {
        try {
            target().write(value);
            if (autoFlush && value == '\n') out.flush();
        } catch (IOException failure) {
            trouble = true;
        }
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        try {
            target().write(bytes, offset, length);
            if (autoFlush) out.flush();
        } catch (IOException failure) {
            trouble = true;
        }
    }

    public void writeBytes(byte[] bytes) {
        write(bytes, 0, bytes.length);
    }

    @Override
    public synchronized void flush() {
        try {
            target().flush();
        } catch (IOException failure) {
            trouble = true;
        }
    }

    @Override
    public synchronized void close() {
        if (closing) return;
        closing = true;
        if (heldSurrogate != 0) write('?');
        try (OutputStream target = out) {
            target.flush();
        } catch (IOException failure) {
            trouble = true;
        }
        out = null;
    }

    /** Flushes, and tells whether anything has failed so far. */
    public boolean checkError() {
        if (out != null) flush();
        return out instanceof PrintStream inner ? inner.checkError() : trouble;
    }

    protected void setError() {
        trouble = true;
    }

    protected void clearError() {
        trouble = false;
    }

    public Charset charset() {
        return Encodings.charset(encoding);
    }

    public void print(boolean value) {
        emit(String.valueOf(value), false);
    }

    public void print(char value) {
        emit(String.valueOf(value), false);
    }

    public void print(int value) {
        emit(String.valueOf(value), false);
    }

    public void print(long value) {
        emit(String.valueOf(value), false);
    }

    public void print(float value) {
        emit(String.valueOf(value), false);
    }

    public void print(double value) {
        emit(String.valueOf(value), false);
    }

    public void print(char[] value) {
        emit(String.valueOf(value), false);
    }

    public void print(String value) {
        emit(value == null ? "null" : value, false);
    }

    public void print(Object value) {
        emit(String.valueOf(value), false);
    }

    public void println() {
        emit("", true);
    }

    // A subclass sees each println as a call of print. Otherwise the text and its line feed go out together.

    public synchronized void println(boolean value) {
        if (!plain) print(value);
        emit(plain ? String.valueOf(value) : "", true);
    }

    public synchronized void println(char value) {
        if (!plain) print(value);
        emit(plain ? String.valueOf(value) : "", true);
    }

    public synchronized void println(int value) {
        if (!plain) print(value);
        emit(plain ? String.valueOf(value) : "", true);
    }

    public synchronized void println(long value) {
        if (!plain) print(value);
        emit(plain ? String.valueOf(value) : "", true);
    }

    public synchronized void println(float value) {
        if (!plain) print(value);
        emit(plain ? String.valueOf(value) : "", true);
    }

    public synchronized void println(double value) {
        if (!plain) print(value);
        emit(plain ? String.valueOf(value) : "", true);
    }

    public synchronized void println(char[] value) {
        if (!plain) print(value);
        emit(plain ? String.valueOf(value) : "", true);
    }

    public synchronized void println(String value) {
        if (!plain) print(value);
        emit(plain ? String.valueOf(value) : "", true);
    }

    public void println(Object value) {
        String text = String.valueOf(value);
        if (plain) {
            emit(text == null ? "null" : text, true);
        } else {
            synchronized (this) {
                print(text);
                emit("", true);
            }
        }
    }

    public PrintStream printf(String format, Object... arguments) {
        return format(format, arguments);
    }

    public PrintStream printf(Locale locale, String format, Object... arguments) {
        return format(locale, format, arguments);
    }

    public synchronized PrintStream format(String format, Object... arguments) {
        new Formatter((Appendable) this).format(format, arguments);
        return this;
    }

    public synchronized PrintStream format(Locale locale, String format, Object... arguments) {
        new Formatter((Appendable) this).format(locale, format, arguments);
        return this;
    }

    @Override
    public PrintStream append(CharSequence text) {
        print(String.valueOf(text));
        return this;
    }

    @Override
    public PrintStream append(CharSequence text, int begin, int end) {
        return append((text == null ? "null" : text).subSequence(begin, end));
    }

    @Override
    public PrintStream append(char c) {
        print(c);
        return this;
    }
}
