package java.util;

import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;

/** Reads lines, and tokens between white space. Other delimiters are regular expressions, and so need a JDK. */
public final class Scanner implements Iterator<String>, Closeable {
    private final Reader source;
    private char[] buffer;
    private int position;
    private int limit;
    private boolean exhausted;
    private boolean closed;
    private IOException failure;
    private int radix = 10;
    /** The token that was looked at and not yet taken, or null; and where it ends, counted from the position. */
    private String token;
    private int tokenEnd;

    public Scanner(Readable source) {
        this.source = (Reader) Objects.requireNonNull(source, "source");
        buffer = new char[1024];
    }

    public Scanner(String text) {
        source = null;
        buffer = text.toCharArray();
        limit = buffer.length;
        exhausted = true;
    }

    public Scanner(InputStream in) {
        this(new InputStreamReader(in));
    }

    public Scanner(InputStream in, String charsetName) {
        this(in, charset(charsetName));
    }

    public Scanner(InputStream in, Charset charset) {
        this(new InputStreamReader(Objects.requireNonNull(in, "source"), charset));
    }

    public Scanner(File file) throws FileNotFoundException {
        this(new FileReader(file));
    }

    public Scanner(File file, String charsetName) throws FileNotFoundException {
        this(new FileInputStream(file), charsetName);
    }

    public Scanner(File file, Charset charset) throws IOException {
        this(new FileReader(file, charset));
    }

    private static Charset charset(String name) {
        Objects.requireNonNull(name, "charsetName");
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new IllegalArgumentException(unknown);
        }
    }

    // The buffer. Offsets count from the position, since reading more may move the text.

    /** The char at the offset, or -1 at the end. It waits for input only if that char has not come yet. */
    private int peek(int offset) {
        return position + offset < limit || readMore() ? buffer[position + offset] : -1;
    }

    private boolean readMore() {
        int count = 0;
        while (!exhausted && count == 0) {
            if (limit == buffer.length) {
                limit -= position;
                char[] room = limit > buffer.length / 2 ? new char[buffer.length * 2] : buffer;
                System.arraycopy(buffer, position, room, 0, limit);
                buffer = room;
                position = 0;
            }
            try {
                count = source.read(buffer, limit, buffer.length - limit);
            } catch (IOException e) {
                failure = e;
                count = -1;
            }
            if (count < 0) exhausted = true;
            else limit += count;
        }
        return count > 0;
    }

    private void checkOpen() {
        if (closed) throw new IllegalStateException("Scanner closed");
    }

    private static boolean isSpace(int c) {
        return c == ' ' || c == '\n' || (c < ' ' || c > 127) && c >= 0 && Character.isWhitespace((char) c);
    }

    // Lines

    public boolean hasNextLine() {
        checkOpen();
        return peek(0) >= 0;
    }

    public String nextLine() {
        checkOpen();
        if (peek(0) < 0) throw new NoSuchElementException("No line found");
        int end = lineEnd(),
                after = peek(end) < 0 ? end : peek(end) == '\r' && peek(end + 1) == '\n' ? end + 2 : end + 1;
        String line = new String(buffer, position, end);
        position += after;
        token = null;
        return line;
    }

    private int lineEnd() {
        for (int end = 0; ; end++) {
            int c = peek(end);
            if (c >= ' ' && c < 0x85) continue;
            if (c < 0 || c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029) return end;
        }
    }

    // Tokens

    @Override
    public boolean hasNext() {
        checkOpen();
        if (token != null) return true;
        int begin = 0;
        while (isSpace(peek(begin))) begin++;
        int end = begin;
        for (int c; (c = peek(end)) >= 0 && !isSpace(c); ) end++;
        tokenEnd = end;
        if (end > begin) token = new String(buffer, position + begin, end - begin);
        return end > begin;
    }

    /** Consumes the white space before the next token, as a failed attempt at the token does too. */
    private String look() {
        boolean found = hasNext();
        int length = found ? token.length() : 0;
        position += tokenEnd - length;
        tokenEnd = length;
        if (!found) throw new NoSuchElementException();
        return token;
    }

    @Override
    public String next() {
        String taken = look();
        position += tokenEnd;
        token = null;
        return taken;
    }

    @Override
    public void remove() {
        throw new UnsupportedOperationException();
    }

    public boolean hasNextBoolean() {
        return hasNext() && (token.equalsIgnoreCase("true") || token.equalsIgnoreCase("false"));
    }

    public boolean nextBoolean() {
        look();
        if (!hasNextBoolean()) throw new InputMismatchException();
        return next().length() == 4;
    }

    // Numbers

    private static int skipSign(String text, int at) {
        return at < text.length() && (text.charAt(at) == '-' || text.charAt(at) == '+') ? at + 1 : at;
    }

    private static int skipDigits(String text, int at, int radix) {
        while (at < text.length() && Character.digit(text.charAt(at), radix) >= 0) at++;
        return at;
    }

    /** Skips digits, which may be in groups of three as in 1,234,567. */
    private static int skipNumeral(String text, int begin, int radix) {
        int end = skipDigits(text, begin, radix);
        if (end == begin || end - begin > 3 || text.charAt(begin) == '0') return end;
        while (end < text.length() && text.charAt(end) == ',' && skipDigits(text, end + 1, radix) == end + 4) end += 4;
        return end;
    }

    private boolean looksIntegral(int radix) {
        int begin = skipSign(token, 0);
        return begin < token.length() && skipNumeral(token, begin, radix) == token.length();
    }

    private boolean isInteger(int radix, int bits) {
        checkRadix(radix);
        if (!hasNext() || !looksIntegral(radix)) return false;
        try {
            parseInteger(radix, bits);
            return true;
        } catch (NumberFormatException tooLarge) {
            return false;
        }
    }

    /** Throws what the type's own parser throws. */
    private long parseInteger(int radix, int bits) {
        String plain = token.indexOf(',') < 0 ? token : token.replace(",", "");
        return switch (bits) {
            case 32 -> Integer.parseInt(plain, radix);
            case 64 -> Long.parseLong(plain, radix);
            case 16 -> Short.parseShort(plain, radix);
            default -> Byte.parseByte(plain, radix);
        };
    }

    private long nextInteger(int radix, int bits) {
        checkRadix(radix);
        look();
        if (!looksIntegral(radix)) throw new InputMismatchException();
        try {
            long value = parseInteger(radix, bits);
            next();
            return value;
        } catch (NumberFormatException tooLarge) {
            throw new InputMismatchException(tooLarge.getMessage());
        }
    }

    public boolean hasNextByte() {
        return isInteger(radix, 8);
    }

    public boolean hasNextByte(int radix) {
        return isInteger(radix, 8);
    }

    public byte nextByte() {
        return nextByte(radix);
    }

    public byte nextByte(int radix) {
        return (byte) nextInteger(radix, 8);
    }

    public boolean hasNextShort() {
        return isInteger(radix, 16);
    }

    public boolean hasNextShort(int radix) {
        return isInteger(radix, 16);
    }

    public short nextShort() {
        return nextShort(radix);
    }

    public short nextShort(int radix) {
        return (short) nextInteger(radix, 16);
    }

    public boolean hasNextInt() {
        return isInteger(radix, 32);
    }

    public boolean hasNextInt(int radix) {
        return isInteger(radix, 32);
    }

    public int nextInt() {
        return nextInt(radix);
    }

    public int nextInt(int radix) {
        return (int) nextInteger(radix, 32);
    }

    public boolean hasNextLong() {
        return isInteger(radix, 64);
    }

    public boolean hasNextLong(int radix) {
        return isInteger(radix, 64);
    }

    public long nextLong() {
        return nextLong(radix);
    }

    public long nextLong(int radix) {
        return nextInteger(radix, 64);
    }

    /** The token as Double.parseDouble wants it, or null if it is not a real number. */
    private String plainReal() {
        int begin = skipSign(token, 0);
        String unsigned = token.substring(begin);
        if (unsigned.equals("NaN") || unsigned.equals("Infinity")) return token;
        if (unsigned.equals("\u221E")) return token.substring(0, begin) + "Infinity";
        if (token.regionMatches(true, begin, "0x", 0, 2)) {
            int dot = skipDigits(token, begin + 2, 16), end = skipDigits(token, dot + 1, 16);
            boolean complete = token.startsWith(".", dot) && end > dot + 1 && end < token.length();
            return complete && skipExponent(end, 'p') == token.length() ? token : null;
        }
        int dot = skipNumeral(token, begin, 10),
                end = token.startsWith(".", dot) ? skipDigits(token, dot + 1, 10) : dot;
        if (dot == begin && end <= dot + 1 || skipExponent(end, 'e') < token.length()) return null;
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < token.length(); i++) {
            char c = token.charAt(i);
            if (c != ',') plain.append(c < 128 ? c : (char) ('0' + Character.digit(c, 10)));
        }
        return plain.toString();
    }

    private int skipExponent(int at, char letter) {
        if (at == token.length() || (token.charAt(at) | 32) != letter) return at;
        int begin = skipSign(token, at + 1), end = skipDigits(token, begin, 10);
        return end > begin ? end : at;
    }

    private String nextReal() {
        look();
        String plain = plainReal();
        if (plain == null) throw new InputMismatchException();
        next();
        return plain;
    }

    public boolean hasNextDouble() {
        return hasNext() && plainReal() != null;
    }

    public double nextDouble() {
        return Double.parseDouble(nextReal());
    }

    public boolean hasNextFloat() {
        return hasNextDouble();
    }

    public float nextFloat() {
        return Float.parseFloat(nextReal());
    }

    // Settings

    private static void checkRadix(int radix) {
        if (radix < 2 || radix > 36) throw new IllegalArgumentException("radix:" + radix);
    }

    public int radix() {
        return radix;
    }

    public Scanner useRadix(int radix) {
        checkRadix(radix);
        this.radix = radix;
        return this;
    }

    /** All of this library's locales write numbers alike. */
    public Scanner useLocale(Locale locale) {
        Objects.requireNonNull(locale);
        return this;
    }

    public Scanner reset() {
        return useRadix(10);
    }

    public IOException ioException() {
        return failure;
    }

    @Override
    public void close() {
        try {
            if (!closed && source != null) source.close();
        } catch (IOException e) {
            failure = e;
        }
        closed = true;
    }
}
