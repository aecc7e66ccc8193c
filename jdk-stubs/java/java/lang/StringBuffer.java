package java.lang;

import java.io.Serializable;

/** Text that can change, whose every operation holds its lock. */
public final class StringBuffer extends AbstractStringBuilder implements Serializable, Comparable<StringBuffer> {
    public StringBuffer() {
        super(16);
    }

    public StringBuffer(int capacity) {
        super(capacity);
    }

    public StringBuffer(String text) {
        super(text.length() + 16);
        add(text);
    }

    public StringBuffer(CharSequence text) {
        super(text.length() + 16);
        add(text);
    }

    public synchronized StringBuffer append(char c) {
        add(c);
        return this;
    }

    public synchronized StringBuffer append(String text) {
        add(text);
        return this;
    }

    public synchronized StringBuffer append(CharSequence text) {
        add(text);
        return this;
    }

    public synchronized StringBuffer append(StringBuffer text) {
        add(text);
        return this;
    }

    public synchronized StringBuffer append(int number) {
        addDecimal(number);
        return this;
    }

    public synchronized StringBuffer append(long number) {
        addDecimal(number);
        return this;
    }

    public synchronized StringBuffer append(float number) {
        add(Float.toString(number));
        return this;
    }

    public synchronized StringBuffer append(double number) {
        add(Double.toString(number));
        return this;
    }

    public synchronized StringBuffer append(boolean truth) {
        add(String.valueOf(truth));
        return this;
    }

    public synchronized StringBuffer append(Object object) {
        add(String.valueOf(object));
        return this;
    }

    public synchronized StringBuffer append(char[] chars) {
        add(chars, 0, chars.length);
        return this;
    }

    public synchronized StringBuffer append(CharSequence text, int start, int end) {
        add(text, start, end);
        return this;
    }

    public synchronized StringBuffer append(char[] chars, int offset, int length) {
        add(chars, offset, length);
        return this;
    }

    public synchronized StringBuffer appendCodePoint(int codePoint) {
        add(Character.toString(codePoint));
        return this;
    }

    public synchronized StringBuffer repeat(CharSequence text, int times) {
        add(String.valueOf(text).repeat(times));
        return this;
    }

    public synchronized StringBuffer repeat(int codePoint, int times) {
        add(Character.toString(codePoint).repeat(times));
        return this;
    }

    public synchronized StringBuffer insert(int at, String item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public synchronized StringBuffer insert(int at, CharSequence item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public synchronized StringBuffer insert(int at, Object item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public synchronized StringBuffer insert(int at, char[] item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public synchronized StringBuffer insert(int at, char item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public synchronized StringBuffer insert(int at, int item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public synchronized StringBuffer insert(int at, long item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public synchronized StringBuffer insert(int at, float item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public synchronized StringBuffer insert(int at, double item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public synchronized StringBuffer insert(int at, boolean item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public synchronized StringBuffer insert(int at, char[] chars, int offset, int length) {
        insertText(at, String.valueOf(chars, offset, length));
        return this;
    }

    public synchronized StringBuffer insert(int at, CharSequence text, int start, int end) {
        insertText(at, new StringBuilder().append(text, start, end).toString());
        return this;
    }

    public synchronized StringBuffer delete(int start, int end) {
        replaceRange(start, end, "");
        return this;
    }

    public synchronized StringBuffer deleteCharAt(int index) {
        removeChar(index);
        return this;
    }

    public synchronized StringBuffer replace(int start, int end, String text) {
        replaceRange(start, end, text);
        return this;
    }

    public synchronized StringBuffer reverse() {
        reverseChars();
        return this;
    }

    public synchronized int compareTo(StringBuffer other) {
        return toString().compareTo(other.toString());
    }

    public synchronized int length() {
        return super.length();
    }

    public synchronized int capacity() {
        return super.capacity();
    }

    public synchronized void ensureCapacity(int minimum) {
        super.ensureCapacity(minimum);
    }

    public synchronized void trimToSize() {
        super.trimToSize();
    }

    public synchronized void setLength(int length) {
        super.setLength(length);
    }

    public synchronized char charAt(int index) {
        return super.charAt(index);
    }

    public synchronized void setCharAt(int index, char c) {
        super.setCharAt(index, c);
    }

    public synchronized int codePointAt(int index) {
        return super.codePointAt(index);
    }

    public synchronized int codePointBefore(int index) {
        return super.codePointBefore(index);
    }

    public synchronized int codePointCount(int begin, int end) {
        return super.codePointCount(begin, end);
    }

    public synchronized int offsetByCodePoints(int index, int offset) {
        return super.offsetByCodePoints(index, offset);
    }

    public synchronized void getChars(int begin, int end, char[] into, int at) {
        super.getChars(begin, end, into, at);
    }

    public synchronized String substring(int start) {
        return super.substring(start);
    }

    public synchronized String substring(int start, int end) {
        return super.substring(start, end);
    }

    public synchronized int indexOf(String part, int from) {
        return super.indexOf(part, from);
    }

    public synchronized int lastIndexOf(String part, int from) {
        return super.lastIndexOf(part, from);
    }

    public synchronized String toString() {
        return super.toString();
    }
}
