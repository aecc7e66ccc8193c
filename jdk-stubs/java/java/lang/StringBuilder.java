package java.lang;

import java.io.Serializable;

/** Text that can change, for use by one thread. */
public final class StringBuilder extends AbstractStringBuilder implements Serializable, Comparable<StringBuilder> {
    public StringBuilder() {
        super(16);
    }

    public StringBuilder(int capacity) {
        super(capacity);
    }

    public StringBuilder(String text) {
        super(text.length() + 16);
        add(text);
    }

    public StringBuilder(CharSequence text) {
        super(text.length() + 16);
        add(text);
    }

    public StringBuilder append(char c) {
        add(c);
        return this;
    }

    public StringBuilder append(String text) {
        add(text);
        return this;
    }

    public StringBuilder append(CharSequence text) {
        add(text);
        return this;
    }

    public StringBuilder append(StringBuffer text) {
        add(text);
        return this;
    }

    public StringBuilder append(int number) {
        addDecimal(number);
        return this;
    }

    public StringBuilder append(long number) {
        addDecimal(number);
        return this;
    }

    public StringBuilder append(float number) {
        add(Float.toString(number));
        return this;
    }

    public StringBuilder append(double number) {
        add(Double.toString(number));
        return this;
    }

    public StringBuilder append(boolean truth) {
        add(String.valueOf(truth));
        return this;
    }

    public StringBuilder append(Object object) {
        add(String.valueOf(object));
        return this;
    }

    public StringBuilder append(char[] chars) {
        add(chars, 0, chars.length);
        return this;
    }

    public StringBuilder append(CharSequence text, int start, int end) {
        add(text, start, end);
        return this;
    }

    public StringBuilder append(char[] chars, int offset, int length) {
        add(chars, offset, length);
        return this;
    }

    public StringBuilder appendCodePoint(int codePoint) {
        add(Character.toString(codePoint));
        return this;
    }

    public StringBuilder repeat(CharSequence text, int times) {
        add(String.valueOf(text).repeat(times));
        return this;
    }

    public StringBuilder repeat(int codePoint, int times) {
        add(Character.toString(codePoint).repeat(times));
        return this;
    }

    public StringBuilder insert(int at, String item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public StringBuilder insert(int at, CharSequence item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public StringBuilder insert(int at, Object item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public StringBuilder insert(int at, char[] item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public StringBuilder insert(int at, char item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public StringBuilder insert(int at, int item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public StringBuilder insert(int at, long item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public StringBuilder insert(int at, float item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public StringBuilder insert(int at, double item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public StringBuilder insert(int at, boolean item) {
        insertText(at, String.valueOf(item));
        return this;
    }

    public StringBuilder insert(int at, char[] chars, int offset, int length) {
        insertText(at, String.valueOf(chars, offset, length));
        return this;
    }

    public StringBuilder insert(int at, CharSequence text, int start, int end) {
        insertText(at, new StringBuilder().append(text, start, end).toString());
        return this;
    }

    public StringBuilder delete(int start, int end) {
        replaceRange(start, end, "");
        return this;
    }

    public StringBuilder deleteCharAt(int index) {
        removeChar(index);
        return this;
    }

    public StringBuilder replace(int start, int end, String text) {
        replaceRange(start, end, text);
        return this;
    }

    public StringBuilder reverse() {
        reverseChars();
        return this;
    }

    public int compareTo(StringBuilder other) {
        return toString().compareTo(other.toString());
    }
}
