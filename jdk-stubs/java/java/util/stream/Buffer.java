package java.util.stream;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Spliterator;
import java.util.Spliterators;

/** A growing array of elements. */
abstract class Buffer extends Sink<Object> {
    private static final int LONGEST = Integer.MAX_VALUE - 8;
    private static final int TRAITS = Spliterator.ORDERED;

    int size;

    abstract void resize(int capacity);
    abstract void sort();
    abstract Spliterator<?> spliterator();

    /** Makes room for so many elements, unless the number is -1. */
    final void expect(long count) {
        if (count >= LONGEST) throw new IllegalArgumentException("Stream size exceeds max array size");
        if (count > 0) resize((int) count);
    }

    final void grow() {
        if (size == LONGEST) throw new OutOfMemoryError("Required array length is too large");
        resize((int) Math.min(2L * size + 8, LONGEST));
    }

    static final class OfObjects extends Buffer {
        Object[] values = {};
        /** The order to sort in; null for the natural one. */
        Comparator<Object> order;

        void resize(int capacity) { values = Arrays.copyOf(values, capacity); }
        void sort() { Arrays.sort(values, 0, size, order); }
        Spliterator<Object> spliterator() { return Spliterators.spliterator(values, 0, size, TRAITS); }
        Object[] toArray() { return size == values.length ? values : Arrays.copyOf(values, size); }

        public void accept(Object element) {
            if (size == values.length) grow();
            values[size++] = element;
        }
    }

    static final class OfInts extends Buffer {
        int[] values = {};

        void resize(int capacity) { values = Arrays.copyOf(values, capacity); }
        void sort() { Arrays.sort(values, 0, size); }
        Spliterator.OfInt spliterator() { return Spliterators.spliterator(values, 0, size, TRAITS); }
        int[] toArray() { return size == values.length ? values : Arrays.copyOf(values, size); }

        public void accept(int value) {
            if (size == values.length) grow();
            values[size++] = value;
        }
    }

    static final class OfLongs extends Buffer {
        long[] values = {};

        void resize(int capacity) { values = Arrays.copyOf(values, capacity); }
        void sort() { Arrays.sort(values, 0, size); }
        Spliterator.OfLong spliterator() { return Spliterators.spliterator(values, 0, size, TRAITS); }
        long[] toArray() { return size == values.length ? values : Arrays.copyOf(values, size); }

        public void accept(long value) {
            if (size == values.length) grow();
            values[size++] = value;
        }
    }

    static final class OfDoubles extends Buffer {
        double[] values = {};

        void resize(int capacity) { values = Arrays.copyOf(values, capacity); }
        void sort() { Arrays.sort(values, 0, size); }
        Spliterator.OfDouble spliterator() { return Spliterators.spliterator(values, 0, size, TRAITS); }
        double[] toArray() { return size == values.length ? values : Arrays.copyOf(values, size); }

        public void accept(double value) {
            if (size == values.length) grow();
            values[size++] = value;
        }
    }
}
