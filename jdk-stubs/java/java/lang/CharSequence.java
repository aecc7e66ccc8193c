package java.lang;

import java.util.Spliterator;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;

/** Text that can be read as UTF-16 chars. */
public interface CharSequence {
    int length();

    char charAt(int index);

    CharSequence subSequence(int start, int end);

    String toString();

    default boolean isEmpty() {
        return length() == 0;
    }

    default IntStream chars() {
        // The length is read only when the stream runs.
        Supplier<Spliterator.OfInt> indexes = () -> IntStream.range(0, length()).spliterator();
        return StreamSupport.intStream(indexes, Spliterator.ORDERED | Spliterator.SIZED, false).map(this::charAt);
    }

    default IntStream codePoints() {
        IntUnaryOperator after = index -> index + Character.charCount(Character.codePointAt(this, index));
        return IntStream.iterate(0, index -> index < length(), after).map(index -> Character.codePointAt(this, index));
    }

    static int compare(CharSequence first, CharSequence second) {
        return first.toString().compareTo(second.toString());
    }
}
