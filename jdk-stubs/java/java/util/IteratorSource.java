package java.util;

import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** A spliterator over an iterator. Given a collection, it asks for the iterator only when it is first used. */
@SuppressWarnings("overloads")
class IteratorSource<T> extends Spliterators.AbstractSpliterator<T> {
    private Collection<? extends T> collection;
    private Iterator<? extends T> cursor;

    IteratorSource(Collection<? extends T> collection, int traits) {
        super(0, sized(traits));
        this.collection = Objects.requireNonNull(collection);
    }

    IteratorSource(Iterator<? extends T> cursor, long size, int traits) {
        super(size, traits);
        this.cursor = Objects.requireNonNull(cursor);
    }

    /** The size of a concurrent source may change, so it is only an estimate. */
    static int sized(int traits) { return (traits & CONCURRENT) != 0 ? traits : traits | SIZED; }
    static int unsized(int traits) { return traits & ~(SIZED | SUBSIZED); }

    final Iterator<? extends T> cursor() {
        if (cursor == null) {
            cursor = collection.iterator();
            estimate = collection.size();
        }
        return cursor;
    }

    public long estimateSize() {
        cursor();
        return estimate;
    }

    public Comparator<? super T> getComparator() { return Spliterators.naturalOrderOf(this); }
    public void forEachRemaining(Consumer<? super T> action) { cursor().forEachRemaining(action); }

    public boolean tryAdvance(Consumer<? super T> action) {
        Objects.requireNonNull(action);
        if (!cursor().hasNext()) return false;
        action.accept(cursor.next());
        return true;
    }

    static final class OfInts extends Spliterators.AbstractIntSpliterator {
        private final PrimitiveIterator.OfInt cursor;

        OfInts(PrimitiveIterator.OfInt cursor, long size, int traits) {
            super(size, traits);
            this.cursor = Objects.requireNonNull(cursor);
        }

        public Comparator<? super Integer> getComparator() { return Spliterators.naturalOrderOf(this); }
        public void forEachRemaining(IntConsumer action) { cursor.forEachRemaining(action); }

        public boolean tryAdvance(IntConsumer action) {
            Objects.requireNonNull(action);
            if (!cursor.hasNext()) return false;
            action.accept(cursor.nextInt());
            return true;
        }
    }

    static final class OfLongs extends Spliterators.AbstractLongSpliterator {
        private final PrimitiveIterator.OfLong cursor;

        OfLongs(PrimitiveIterator.OfLong cursor, long size, int traits) {
            super(size, traits);
            this.cursor = Objects.requireNonNull(cursor);
        }

        public Comparator<? super Long> getComparator() { return Spliterators.naturalOrderOf(this); }
        public void forEachRemaining(LongConsumer action) { cursor.forEachRemaining(action); }

        public boolean tryAdvance(LongConsumer action) {
            Objects.requireNonNull(action);
            if (!cursor.hasNext()) return false;
            action.accept(cursor.nextLong());
            return true;
        }
    }

    static final class OfDoubles extends Spliterators.AbstractDoubleSpliterator {
        private final PrimitiveIterator.OfDouble cursor;

        OfDoubles(PrimitiveIterator.OfDouble cursor, long size, int traits) {
            super(size, traits);
            this.cursor = Objects.requireNonNull(cursor);
        }

        public Comparator<? super Double> getComparator() { return Spliterators.naturalOrderOf(this); }
        public void forEachRemaining(DoubleConsumer action) { cursor.forEachRemaining(action); }

        public boolean tryAdvance(DoubleConsumer action) {
            Objects.requireNonNull(action);
            if (!cursor.hasNext()) return false;
            action.accept(cursor.nextDouble());
            return true;
        }
    }
}
