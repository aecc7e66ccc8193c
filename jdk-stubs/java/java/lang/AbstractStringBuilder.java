package java.lang;

import jdk.internal.vm.Text;

/** The growing array behind StringBuilder and StringBuffer. It is Latin-1 until a wider char comes. */
abstract class AbstractStringBuilder implements Appendable, CharSequence {
    byte[] value;
    byte coder;
    int count;

    AbstractStringBuilder(int capacity) {
        value = new byte[capacity];
    }

    public int length() {
        return count;
    }

    public int capacity() {
        return value.length >> coder;
    }

    public void ensureCapacity(int minimum) {
        if (minimum > 0) reserve(minimum);
    }

    public void trimToSize() {
        resize(count);
    }

    public void setLength(int length) {
        if (length < 0) throw new StringIndexOutOfBoundsException(length);
        reserve(length);
        for (int i = count; i < length; i++) put(i, '\0');
        count = length;
    }

    public char charAt(int index) {
        if (index < 0 || index >= count) throw String.badIndex(index, count);
        return coder == 0 ? (char) (value[index] & 0xFF) : String.wideChar(value, index);
    }

    public void setCharAt(int index, char c) {
        if (index < 0 || index >= count) throw String.badIndex(index, count);
        put(index, c);
    }

    public int codePointAt(int index) {
        return Character.codePointAt(this, index);
    }

    public int codePointBefore(int index) {
        return Character.codePointBefore(this, index);
    }

    public int codePointCount(int begin, int end) {
        return Character.codePointCount(this, begin, end);
    }

    public int offsetByCodePoints(int index, int offset) {
        return Character.offsetByCodePoints(this, index, offset);
    }

    public void getChars(int begin, int end, char[] into, int at) {
        checkRange(begin, end);
        if (at < 0 || at > into.length - (end - begin)) throw badSource(at, at + end - begin, into.length);
        Text.getChars(value, coder, begin, end, into, at);
    }

    public CharSequence subSequence(int start, int end) {
        return substring(start, end);
    }

    public String substring(int start) {
        return substring(start, count);
    }

    public String substring(int start, int end) {
        checkRange(start, end);
        return Text.slice(value, coder, start, end);
    }

    public int indexOf(String part) {
        return indexOf(part, 0);
    }

    public int indexOf(String part, int from) {
        return Text.indexOf(value, coder, count, part, from);
    }

    public int lastIndexOf(String part) {
        return lastIndexOf(part, Integer.MAX_VALUE);
    }

    public int lastIndexOf(String part, int from) {
        return Text.lastIndexOf(value, coder, count, part, from);
    }

    public String toString() {
        return Text.slice(value, coder, 0, count);
    }

    final void add(char c) {
        int at = count;
        byte[] bytes = value;
        if ((c >> 8 | coder) == 0 && at < bytes.length) bytes[at] = (byte) c;
        else growAndPut(at, c);
        count = at + 1;
    }

    final void add(String text) {
        if (text != null && (text.coder | coder) == 0) {
            int length = text.value.length, at = count;
            if (length <= value.length - at) {
                System.arraycopy(text.value, 0, value, at, length);
                count = at + length;
                return;
            }
        }
        splice(count, count, String.valueOf(text));
    }

    final void add(CharSequence text) {
        if (text == null || text instanceof String || text instanceof AbstractStringBuilder) add(String.valueOf(text));
        else add(text, 0, text.length());
    }

    final void add(CharSequence text, int start, int end) {
        if (text == null) text = "null";
        if (start < 0 || start > end || end > text.length()) throw badSource(start, end, text.length());
        if (text instanceof String string) add(string.substring(start, end));
        else for (int i = start; i < end; i++) add(text.charAt(i));
    }

    final void add(char[] chars, int offset, int length) {
        if ((offset | length) < 0 || offset > chars.length - length) {
            throw badSource(offset, offset + length, chars.length);
        }
        add(Text.fromChars(chars, offset, length));
    }

    final void addDecimal(long number) {
        if (coder == 0 && value.length - count >= 20) count = Text.putLong(number, value, count);
        else add(Text.ofLong(number));
    }

    final void insertText(int at, String text) {
        if (at < 0 || at > count) throw new StringIndexOutOfBoundsException("offset " + at + ", length " + count);
        splice(at, at, text);
    }

    final void replaceRange(int start, int end, String text) {
        end = Math.min(end, count);
        checkRange(start, end);
        splice(start, end, text);
    }

    final void removeChar(int index) {
        if (index < 0 || index >= count) throw String.badIndex(index, count);
        if (index == count - 1) count = index;
        else splice(index, index + 1, "");
    }

    final void reverseChars() {
        for (int low = 0, high = count - 1; low < high; low++, high--) swap(low, high);
        if (coder == 0) return;
        // A surrogate pair is one character, so its halves go back into their order.
        for (int i = 0; i + 1 < count; i++) {
            if (Character.isSurrogatePair(charAt(i + 1), charAt(i))) swap(i, ++i);
        }
    }

    private void swap(int first, int second) {
        char c = charAt(first);
        put(first, charAt(second));
        put(second, c);
    }

    /** Puts the text in place of a range, moving what follows. */
    private void splice(int start, int end, String text) {
        int length = text.length(), total = count - (end - start) + length;
        reserve(total);
        if (text.coder > coder) widen();
        if (end < count) System.arraycopy(value, end << coder, value, start + length << coder, count - end << coder);
        if (text.coder == coder) System.arraycopy(text.value, 0, value, start << coder, length << coder);
        else Text.inflate(text.value, length, value, start);
        count = total;
    }

    private void growAndPut(int index, char c) {
        reserve(index + 1);
        put(index, c);
    }

    private void put(int index, char c) {
        if (coder == 0) {
            if (c < 256) {
                value[index] = (byte) c;
                return;
            }
            widen();
        }
        value[2 * index] = (byte) c;
        value[2 * index + 1] = (byte) (c >> 8);
    }

    private void widen() {
        byte[] wide = allocate(value.length, 1);
        Text.inflate(value, count, wide, 0);
        value = wide;
        coder = 1;
    }

    /** Makes room for this many chars; a negative number is a sum that overflowed. */
    private void reserve(int needed) {
        int capacity = value.length >> coder;
        if (needed < 0) resize(needed);
        else if (needed > capacity) resize(Math.max(needed, (int) Math.min(2L * capacity + 2, 0x7FFF_FFF7 >> coder)));
    }

    private void resize(int capacity) {
        byte[] bytes = allocate(capacity, coder);
        System.arraycopy(value, 0, bytes, 0, count << coder);
        value = bytes;
    }

    private static byte[] allocate(int chars, int coder) {
        if ((chars | chars << coder) < 0) throw new OutOfMemoryError("Required length exceeds implementation limit");
        return new byte[chars << coder];
    }

    private void checkRange(int start, int end) {
        if (start < 0 || start > end || end > count) {
            throw new StringIndexOutOfBoundsException("start " + start + ", end " + end + ", length " + count);
        }
    }

    private static IndexOutOfBoundsException badSource(int start, int end, int length) {
        return new IndexOutOfBoundsException("start " + start + ", end " + end + ", length " + length);
    }
}
