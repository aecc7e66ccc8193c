package java.util.stream;

import java.util.Comparator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** Consecutive numbers, from a first to a last. It splits in the middle. */
@SuppressWarnings("overloads")
abstract class Range<T, S extends Spliterator<T>> implements Spliterator<T> {
    private static final int TRAITS = ORDERED | SORTED | DISTINCT | NONNULL | IMMUTABLE;

    private long next;
    final long last;
    /** A flag, because no number follows {@code Long.MAX_VALUE}. */
    private boolean empty;

    Range(long first, long last) {
        next = first;
        this.last = last;
        empty = first > last;
    }

    abstract S part(long first, long last);

    private boolean isCountable() { return empty || last - next >= 0 && last - next < Long.MAX_VALUE; }
    public long estimateSize() { return empty ? 0 : isCountable() ? last - next + 1 : Long.MAX_VALUE; }
    public int characteristics() { return isCountable() ? TRAITS | SIZED | SUBSIZED : TRAITS; }
    public Comparator<? super T> getComparator() { return null; }

    public S trySplit() {
        long half = estimateSize() / 2;
        if (half == 0) return null;
        next += half;
        return part(next - half, next - 1);
    }

    final boolean hasNext(Object action) {
        Objects.requireNonNull(action);
        return !empty;
    }

    final long take() {
        empty = next == last;
        return next++;
    }

    /** Uses up the rest, and returns its first number. */
    final long takeRest() {
        empty = true;
        return next;
    }

    static final class OfInts extends Range<Integer, Spliterator.OfInt> implements Spliterator.OfInt {
        OfInts(long first, long last) { super(first, last); }
        OfInt part(long first, long last) { return new OfInts(first, last); }

        public boolean tryAdvance(IntConsumer action) {
            if (!hasNext(action)) return false;
            action.accept((int) take());
            return true;
        }

        public void forEachRemaining(IntConsumer action) {
            if (!hasNext(action)) return;
            int end = (int) last;
            for (int value = (int) takeRest(); value < end; value++) action.accept(value);
            action.accept(end);
        }
    }

    static final class OfLongs extends Range<Long, Spliterator.OfLong> implements Spliterator.OfLong {
        OfLongs(long first, long last) { super(first, last); }
        OfLong part(long first, long last) { return new OfLongs(first, last); }

        public boolean tryAdvance(LongConsumer action) {
            if (!hasNext(action)) return false;
            action.accept(take());
            return true;
        }

        public void forEachRemaining(LongConsumer action) {
            if (!hasNext(action)) return;
            long end = last;
            for (long value = takeRest(); value < end; value++) action.accept(value);
            action.accept(end);
        }
    }
}
