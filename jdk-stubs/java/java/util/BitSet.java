package java.util;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;

/** A growing row of bits, 64 to a word. A long shifts modulo 64, so a bit's index is also its place in its word. */
public class BitSet implements Cloneable, Serializable {
    private long[] words;
    /** Whether the length of the array is the one that the program asked for, so that a clone is to keep it. */
    private boolean sizedByCaller;

    private BitSet(long[] words) { this.words = words; }
    public BitSet() { this(new long[1]); }

    public BitSet(int bits) {
        if (bits < 0) throw new NegativeArraySizeException("nbits < 0: " + bits);
        words = new long[wordsFor(bits)];
        sizedByCaller = true;
    }

    public static BitSet valueOf(long[] words) { return new BitSet(new BitSet(words).toLongArray()); }

    public static BitSet valueOf(byte[] bytes) {
        long[] words = new long[bytes.length + 7 >>> 3];
        for (int i = 0; i < bytes.length; i++) words[i >> 3] |= (bytes[i] & 0xFFL) << 8 * i;
        return valueOf(words);
    }

    public long[] toLongArray() { return Arrays.copyOf(words, wordsInUse()); }

    public byte[] toByteArray() {
        byte[] bytes = new byte[length() + 7 >>> 3];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (words[i >> 3] >>> 8 * i);
        return bytes;
    }

    private static int wordsFor(int bits) { return bits + 63 >>> 6; }
    private long word(int index) { return index < words.length ? words[index] : 0; }

    private int wordsInUse() {
        int count = words.length;
        while (count > 0 && words[count - 1] == 0) count--;
        return count;
    }

    private void reserve(int count) {
        if (count <= words.length) return;
        words = Arrays.copyOf(words, Math.max(2 * words.length, count));
        sizedByCaller = false;
    }

    private static IndexOutOfBoundsException negative(String name, int index) {
        return new IndexOutOfBoundsException(name + " < 0: " + index);
    }

    private static void checkRange(int from, int to) {
        if (from < 0) throw negative("fromIndex", from);
        if (to < 0) throw negative("toIndex", to);
        if (from > to) throw new IndexOutOfBoundsException("fromIndex: " + from + " > toIndex: " + to);
    }

    public boolean get(int index) {
        if (index < 0) throw negative("bitIndex", index);
        return (word(index >> 6) & 1L << index) != 0;
    }

    public void set(int index) {
        if (index < 0) throw negative("bitIndex", index);
        reserve((index >> 6) + 1);
        words[index >> 6] |= 1L << index;
    }

    public void clear(int index) {
        if (index < 0) throw negative("bitIndex", index);
        if (index >> 6 < words.length) words[index >> 6] &= ~(1L << index);
    }

    public void flip(int index) { set(index, !get(index)); }
    public void clear() { Arrays.fill(words, 0); }

    public void set(int index, boolean value) {
        if (value) set(index);
        else clear(index);
    }

    public void set(int from, int to, boolean value) {
        if (value) set(from, to);
        else clear(from, to);
    }

    public void set(int from, int to) { change(from, to, (word, mask) -> word | mask); }
    public void flip(int from, int to) { change(from, to, (word, mask) -> word ^ mask); }

    public void clear(int from, int to) {
        checkRange(from, to);
        int end = (int) Math.min(to, 64L * words.length);
        if (from < end) change(from, end, (word, mask) -> word & ~mask);
    }

    /** Combines each word of a range with a mask of its bits that lie in the range. */
    private void change(int from, int to, LongBinaryOperator operator) {
        checkRange(from, to);
        if (from == to) return;
        int first = from >> 6;
        int last = to - 1 >> 6;
        reserve(last + 1);
        for (int i = first; i <= last; i++) {
            long mask = (i == first ? -1L << from : -1L) & (i == last ? -1L >>> -to : -1L);
            words[i] = operator.applyAsLong(words[i], mask);
        }
    }

    public BitSet get(int from, int to) {
        checkRange(from, to);
        BitSet part = new BitSet(Math.max(Math.min(to, length()) - from, 0));
        for (int bit = nextSetBit(from); bit >= 0 && bit < to; bit = nextSetBit(bit + 1)) part.set(bit - from);
        return part;
    }

    public int nextSetBit(int from) { return next(from, 0); }
    public int nextClearBit(int from) { return next(from, -1); }
    public int previousSetBit(int from) { return previous(from, 0); }
    public int previousClearBit(int from) { return previous(from, -1); }

    /** Searches upwards for a bit that differs from those of {@code background}. */
    private int next(int from, long background) {
        if (from < 0) throw negative("fromIndex", from);
        int index = from >> 6;
        long found = (word(index) ^ background) & -1L << from;
        while (found == 0) {
            if (index >= words.length) return -1;
            found = word(++index) ^ background;
        }
        return 64 * index + Long.numberOfTrailingZeros(found);
    }

    private int previous(int from, long background) {
        if (from < -1) throw new IndexOutOfBoundsException("fromIndex < -1: " + from);
        if (from == -1) return -1;
        int index = from >> 6;
        long found = (word(index) ^ background) & -1L >>> ~from;
        while (found == 0) {
            index = Math.min(index, words.length) - 1;
            if (index < 0) return -1;
            found = words[index] ^ background;
        }
        return 64 * index + 63 - Long.numberOfLeadingZeros(found);
    }

    public int length() { return previous(Integer.MAX_VALUE, 0) + 1; }
    public int size() { return 64 * words.length; }
    public boolean isEmpty() { return next(0, 0) < 0; }

    public int cardinality() {
        int count = 0;
        for (long word : words) count += Long.bitCount(word);
        return count;
    }

    public boolean intersects(BitSet other) {
        for (int i = 0; i < other.words.length; i++) {
            if ((word(i) & other.words[i]) != 0) return true;
        }
        return false;
    }

    public void and(BitSet other) {
        Objects.requireNonNull(other);
        for (int i = 0; i < words.length; i++) words[i] &= other.word(i);
    }

    public void andNot(BitSet other) {
        for (int i = Math.min(words.length, other.words.length) - 1; i >= 0; i--) words[i] &= ~other.words[i];
    }

    public void or(BitSet other) {
        int count = other.wordsInUse();
        reserve(count);
        for (int i = 0; i < count; i++) words[i] |= other.words[i];
    }

    public void xor(BitSet other) {
        int count = other.wordsInUse();
        reserve(count);
        for (int i = 0; i < count; i++) words[i] ^= other.words[i];
    }

    public IntStream stream() {
        int traits = Spliterator.ORDERED | Spliterator.SORTED | Spliterator.DISTINCT | Spliterator.SIZED;
        // No bit is read until the stream runs.
        Supplier<Spliterator.OfInt> bits = () -> Spliterators.spliterator(setBits().iterator(), cardinality(), traits);
        return StreamSupport.intStream(bits, traits, false);
    }

    private IntStream setBits() { return IntStream.iterate(nextSetBit(0), bit -> bit >= 0, this::setBitAfter); }
    private int setBitAfter(int bit) { return bit == Integer.MAX_VALUE ? -1 : nextSetBit(bit + 1); }

    public boolean equals(Object other) {
        return other instanceof BitSet that && Arrays.equals(toLongArray(), that.toLongArray());
    }

    /** The formula is the API's. */
    public int hashCode() {
        long hash = 1234;
        for (int i = 0; i < words.length; i++) hash ^= words[i] * (i + 1);
        return (int) (hash >> 32 ^ hash);
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int bit = nextSetBit(0); bit >= 0; bit = setBitAfter(bit)) text.add(Integer.toString(bit));
        return text.toString();
    }

    public Object clone() {
        try {
            if (!sizedByCaller) words = toLongArray();
            BitSet copy = (BitSet) super.clone();
            copy.words = words.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
