package java.util;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** A spliterator over a range of an array. It splits in the middle. */
@SuppressWarnings({"unchecked", "overloads"})
abstract class ArraySource<T, S extends Spliterator<T>> implements Spliterator<T> {
    int position;
    final int end;
    private final int traits;

    ArraySource(int length, int from, int to, int traits) {
        if (from > to) throw new ArrayIndexOutOfBoundsException("origin(" + from + ") > fence(" + to + ")");
        if (from < 0) throw new ArrayIndexOutOfBoundsException(from);
        if (to > length) throw new ArrayIndexOutOfBoundsException(to);
        position = from;
        end = to;
        this.traits = traits | SIZED | SUBSIZED;
    }

    abstract S part(int from, int to);

    public long estimateSize() { return end - position; }
    public int characteristics() { return traits; }
    public Comparator<? super T> getComparator() { return Spliterators.naturalOrderOf(this); }

    public S trySplit() {
        int from = position;
        position = from + end >>> 1;
        return position == from ? null : part(from, position);
    }

    /** Uses up the rest, and returns where it began. */
    final int takeRest(Object action) {
        Objects.requireNonNull(action);
        int from = position;
        position = end;
        return from;
    }

    static final class OfObjects<T> extends ArraySource<T, Spliterator<T>> {
        private final Object[] array;

        OfObjects(Object[] array, int from, int to, int traits) {
            super(Objects.requireNonNull(array).length, from, to, traits);
            this.array = array;
        }

        Spliterator<T> part(int from, int to) { return new OfObjects<>(array, from, to, characteristics()); }

        public boolean tryAdvance(Consumer<? super T> action) {
            Objects.requireNonNull(action);
            if (position == end) return false;
            action.accept((T) array[position++]);
            return true;
        }

        public void forEachRemaining(Consumer<? super T> action) {
            for (int i = takeRest(action); i < end; i++) action.accept((T) array[i]);
        }
    }

    static final class OfInts extends ArraySource<Integer, Spliterator.OfInt> implements Spliterator.OfInt {
        private final int[] array;

        OfInts(int[] array, int from, int to, int traits) {
            super(Objects.requireNonNull(array).length, from, to, traits);
            this.array = array;
        }

        OfInt part(int from, int to) { return new OfInts(array, from, to, characteristics()); }

        public boolean tryAdvance(IntConsumer action) {
            Objects.requireNonNull(action);
            if (position == end) return false;
            action.accept(array[position++]);
            return true;
        }

        public void forEachRemaining(IntConsumer action) {
            for (int i = takeRest(action); i < end; i++) action.accept(array[i]);
        }
    }

    static final class OfLongs extends ArraySource<Long, Spliterator.OfLong> implements Spliterator.OfLong {
        private final long[] array;

        OfLongs(long[] array, int from, int to, int traits) {
            super(Objects.requireNonNull(array).length, from, to, traits);
            this.array = array;
        }

        OfLong part(int from, int to) { return new OfLongs(array, from, to, characteristics()); }

        public boolean tryAdvance(LongConsumer action) {
            Objects.requireNonNull(action);
            if (position == end) return false;
            action.accept(array[position++]);
            return true;
        }

        public void forEachRemaining(LongConsumer action) {
            for (int i = takeRest(action); i < end; i++) action.accept(array[i]);
        }
    }

    static final class OfDoubles extends ArraySource<Double, Spliterator.OfDouble> implements Spliterator.OfDouble {
        private final double[] array;

        OfDoubles(double[] array, int from, int to, int traits) {
            super(Objects.requireNonNull(array).length, from, to, traits);
            this.array = array;
        }

        OfDouble part(int from, int to) { return new OfDoubles(array, from, to, characteristics()); }

        public boolean tryAdvance(DoubleConsumer action) {
            Objects.requireNonNull(action);
            if (position == end) return false;
            action.accept(array[position++]);
            return true;
        }

        public void forEachRemaining(DoubleConsumer action) {
            for (int i = takeRest(action); i < end; i++) action.accept(array[i]);
        }
    }
}
