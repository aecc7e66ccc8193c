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
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Reads lines, tokens between delimiters, and matches of patterns. White space and lines need no pattern. */
public final class Scanner implements Iterator<String>, Closeable {
    private final ScannerBuffer buffer;
    private ScannerSearch search;
    private boolean closed;
    private int radix = 10;
    /** Null for white space, and for the default locale. */
    private Pattern delimiter;
    private Locale locale;
    /** The token that was looked at and not yet taken, or null; and where it ends, counted from the position. */
    private String token;
    private int tokenEnd;
    /** What match() gives: the search's last match, or else so many chars before the position, unless that is -1. */
    private boolean matchedPattern;
    private int matchedLength = -1;

    public Scanner(Readable source) {
        buffer = new ScannerBuffer((Reader) Objects.requireNonNull(source, "source"));
    }

    public Scanner(String text) {
        buffer = new ScannerBuffer(text);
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

    public Scanner(Path path) throws IOException {
        this(Files.newInputStream(path));
    }

    public Scanner(Path path, String charsetName) throws IOException {
        this(path, charset(charsetName));
    }

    public Scanner(Path path, Charset charset) throws IOException {
        this(Files.newInputStream(path), charset);
    }

    private static Charset charset(String name) {
        Objects.requireNonNull(name, "charsetName");
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new IllegalArgumentException(unknown);
        }
    }

    private void checkOpen() {
        if (closed) throw new IllegalStateException("Scanner closed");
    }

    /** Every operation on the text starts by forgetting the last match. */
    private void begin() {
        checkOpen();
        matchedPattern = false;
        matchedLength = -1;
    }

    private void consume(int length) {
        buffer.position += length;
        token = null;
        matchedLength = length;
    }

    private ScannerSearch search() {
        if (search == null) search = new ScannerSearch(buffer);
        return search;
    }

    private static boolean isSpace(int c) {
        return c == ' ' || c == '\n' || (c < ' ' || c > 127) && c >= 0 && Character.isWhitespace((char) c);
    }

    // Lines

    public boolean hasNextLine() {
        begin();
        return buffer.peek(0) >= 0;
    }

    public String nextLine() {
        if (!hasNextLine()) throw new NoSuchElementException("No line found");
        int end = lineEnd();
        int terminator = buffer.peek(end) < 0 ? 0 : buffer.peek(end) == '\r' && buffer.peek(end + 1) == '\n' ? 2 : 1;
        String line = buffer.slice(0, end);
        consume(end + terminator);
        return line;
    }

    private int lineEnd() {
        for (int end = 0; ; end++) {
            int c = buffer.peek(end);
            if (c >= ' ' && c < 0x85) continue;
            if (c < 0 || c == '\n' || c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029) return end;
        }
    }

    // Patterns, whatever the delimiters

    public String findInLine(String pattern) {
        return findInLine(Pattern.compile(pattern));
    }

    public String findInLine(Pattern pattern) {
        begin();
        Objects.requireNonNull(pattern);
        int end = lineEnd();
        return end == 0 ? null : findWithinHorizon(pattern, end);
    }

    public String findWithinHorizon(String pattern, int horizon) {
        return findWithinHorizon(Pattern.compile(pattern), horizon);
    }

    public String findWithinHorizon(Pattern pattern, int horizon) {
        begin();
        Objects.requireNonNull(pattern);
        if (horizon < 0) throw new IllegalArgumentException("horizon < 0");
        String found = search().find(pattern, horizon == 0 ? Integer.MAX_VALUE : horizon);
        if (found != null) consumeMatch();
        return found;
    }

    public Scanner skip(String pattern) {
        return skip(Pattern.compile(pattern));
    }

    public Scanner skip(Pattern pattern) {
        begin();
        if (search().prefixEnd(Objects.requireNonNull(pattern)) < 0) throw new NoSuchElementException();
        consumeMatch();
        return this;
    }

    private void consumeMatch() {
        consume(search.matchEnd());
        matchedPattern = true;
    }

    public MatchResult match() {
        if (matchedPattern) return search.lastMatch();
        if (matchedLength < 0) throw new IllegalStateException("No match result available");
        return search().matchOf(-matchedLength, 0);
    }

    public Stream<MatchResult> findAll(String pattern) {
        return findAll(Pattern.compile(pattern));
    }

    public Stream<MatchResult> findAll(Pattern pattern) {
        Objects.requireNonNull(pattern);
        boolean[] wasEmpty = {false};
        return streamOf(() -> {
            // After an empty match the search must move on.
            if (wasEmpty[0]) {
                if (buffer.peek(0) < 0) return null;
                consume(1);
            }
            String found = findWithinHorizon(pattern, 0);
            wasEmpty[0] = "".equals(found);
            return found == null ? null : match();
        });
    }

    /** The values up to the first null. Closing the stream closes this. */
    private <T> Stream<T> streamOf(Supplier<T> values) {
        checkOpen();
        Spliterator<T> source = new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
            @Override
            public boolean tryAdvance(Consumer<? super T> action) {
                T value = values.get();
                if (value != null) action.accept(value);
                return value != null;
            }
        };
        return StreamSupport.stream(source, false).onClose(this::close);
    }

    // Tokens

    @Override
    public boolean hasNext() {
        begin();
        if (token != null) return true;
        int begin = delimiter == null ? spaceEnd() : Math.max(search().prefixEnd(delimiter), 0);
        tokenEnd = begin;
        if (buffer.peek(begin) < 0) return false;
        tokenEnd = delimiter == null ? wordEnd(begin) : search.tokenEnd(delimiter, begin);
        token = buffer.slice(begin, tokenEnd);
        return true;
    }

    private int spaceEnd() {
        int end = 0;
        while (isSpace(buffer.peek(end))) end++;
        return end;
    }

    private int wordEnd(int end) {
        for (int c; (c = buffer.peek(end)) >= 0 && !isSpace(c); ) end++;
        return end;
    }

    /** Consumes the delimiter before the next token, as a failed attempt at the token does too. */
    private String look() {
        String found = hasNext() ? token : null;
        int length = found == null ? 0 : found.length();
        buffer.position += tokenEnd - length;
        tokenEnd = length;
        // With a pattern, the next attempt may find another delimiter here.
        if (delimiter != null) token = null;
        if (found == null) throw new NoSuchElementException();
        return found;
    }

    @Override
    public String next() {
        String taken = look();
        consume(tokenEnd);
        return taken;
    }

    public boolean hasNext(String pattern) {
        return hasNext(Pattern.compile(pattern));
    }

    public boolean hasNext(Pattern pattern) {
        Objects.requireNonNull(pattern);
        matchedPattern = hasNext() && search().matches(pattern, tokenEnd - token.length(), tokenEnd);
        return matchedPattern;
    }

    public String next(String pattern) {
        return next(Pattern.compile(pattern));
    }

    public String next(Pattern pattern) {
        Objects.requireNonNull(pattern);
        String taken = look();
        if (!search().matches(pattern, 0, tokenEnd)) throw new InputMismatchException();
        consumeMatch();
        return taken;
    }

    public Stream<String> tokens() {
        return streamOf(() -> hasNext() ? next() : null);
    }

    @Override
    public void remove() {
        throw new UnsupportedOperationException();
    }

    private static boolean isBoolean(String token) {
        return token.equalsIgnoreCase("true") || token.equalsIgnoreCase("false");
    }

    public boolean hasNextBoolean() {
        return hasNext() && isBoolean(token);
    }

    public boolean nextBoolean() {
        String word = look();
        return Boolean.parseBoolean(take(isBoolean(word) ? word : null));
    }

    /** Consumes the token that was looked at, if it had a plain form. */
    private String take(String plain) {
        if (plain == null) throw new InputMismatchException();
        consume(tokenEnd);
        return plain;
    }

    // Numbers

    private boolean isInteger(int radix, int bits) {
        if (!hasNextBigInteger(radix)) return false;
        try {
            parseInteger(Numerals.plainInteger(token, radix), radix, bits);
            return true;
        } catch (NumberFormatException tooLarge) {
            return false;
        }
    }

    /** Throws what the type's own parser throws. */
    private static long parseInteger(String plain, int radix, int bits) {
        return switch (bits) {
            case 32 -> Integer.parseInt(plain, radix);
            case 64 -> Long.parseLong(plain, radix);
            case 16 -> Short.parseShort(plain, radix);
            default -> Byte.parseByte(plain, radix);
        };
    }

    private long nextInteger(int radix, int bits) {
        checkRadix(radix);
        String plain = Numerals.plainInteger(look(), radix);
        if (plain == null) throw new InputMismatchException();
        try {
            long value = parseInteger(plain, radix, bits);
            consume(tokenEnd);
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

    public boolean hasNextBigInteger() {
        return hasNextBigInteger(radix);
    }

    public boolean hasNextBigInteger(int radix) {
        checkRadix(radix);
        return hasNext() && Numerals.plainInteger(token, radix) != null;
    }

    public BigInteger nextBigInteger() {
        return nextBigInteger(radix);
    }

    public BigInteger nextBigInteger(int radix) {
        checkRadix(radix);
        return new BigInteger(take(Numerals.plainInteger(look(), radix)), radix);
    }

    public boolean hasNextBigDecimal() {
        try {
            return hasNext() && parseBigDecimal(token) != null;
        } catch (InputMismatchException notOne) {
            return false;
        }
    }

    public BigDecimal nextBigDecimal() {
        BigDecimal value = parseBigDecimal(look());
        consume(tokenEnd);
        return value;
    }

    private static BigDecimal parseBigDecimal(String token) {
        String plain = Numerals.plainReal(token);
        if (plain == null) throw new InputMismatchException();
        try {
            return new BigDecimal(plain);
        } catch (NumberFormatException notDecimal) {
            throw new InputMismatchException(notDecimal.getMessage());
        }
    }

    private String nextReal() {
        return take(Numerals.plainReal(look()));
    }

    public boolean hasNextDouble() {
        return hasNext() && Numerals.plainReal(token) != null;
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
        this.locale = Objects.requireNonNull(locale);
        return this;
    }

    public Locale locale() {
        return locale == null ? Locale.getDefault() : locale;
    }

    public Pattern delimiter() {
        return delimiter == null ? ScannerSearch.WHITESPACE : delimiter;
    }

    public Scanner useDelimiter(String pattern) {
        return useDelimiter(Pattern.compile(pattern));
    }

    public Scanner useDelimiter(Pattern pattern) {
        delimiter = pattern;
        token = null;
        return this;
    }

    public Scanner reset() {
        locale = null;
        return useRadix(10).useDelimiter((Pattern) null);
    }

    public IOException ioException() {
        return buffer.failure;
    }

    @Override
    public void close() {
        if (!closed) buffer.close();
        closed = true;
    }

    @Override
    public String toString() {
        return "java.util.Scanner[delimiters=" + delimiter() + "][position=" + buffer.position + "][match valid="
                + (matchedPattern || matchedLength >= 0) + "][source closed=" + (closed || buffer.exhausted) + "]";
    }
}
