package java.util;

/** Makes spliterators of arrays and iterators, and iterators of spliterators. */
@SuppressWarnings("overloads")
public final class Spliterators {
    private Spliterators() {}

    /** What {@code getComparator} gives for a source that has no comparator of its own. */
    static <T> Comparator<? super T> naturalOrderOf(Spliterator<T> source) {
        if (!source.hasCharacteristics(Spliterator.SORTED)) throw new IllegalStateException();
        return null;
    }

    public static <T> Spliterator<T> emptySpliterator() { return spliterator(new Object[0], 0); }
    public static Spliterator.OfInt emptyIntSpliterator() { return spliterator(new int[0], 0); }
    public static Spliterator.OfLong emptyLongSpliterator() { return spliterator(new long[0], 0); }
    public static Spliterator.OfDouble emptyDoubleSpliterator() { return spliterator(new double[0], 0); }

    public static <T> Spliterator<T> spliterator(Collection<? extends T> collection, int traits) {
        return new IteratorSource<>(collection, traits);
    }

    public static <T> Spliterator<T> spliterator(Object[] array, int traits) {
        return spliterator(array, 0, array.length, traits);
    }

    public static <T> Spliterator<T> spliterator(Object[] array, int from, int to, int traits) {
        return new ArraySource.OfObjects<>(array, from, to, traits);
    }

    public static <T> Spliterator<T> spliterator(Iterator<? extends T> cursor, long size, int traits) {
        return new IteratorSource<>(cursor, size, IteratorSource.sized(traits));
    }

    public static <T> Spliterator<T> spliteratorUnknownSize(Iterator<? extends T> cursor, int traits) {
        return new IteratorSource<>(cursor, Long.MAX_VALUE, IteratorSource.unsized(traits));
    }

    public static Spliterator.OfInt spliterator(int[] array, int traits) {
        return spliterator(array, 0, array.length, traits);
    }

    public static Spliterator.OfInt spliterator(int[] array, int from, int to, int traits) {
        return new ArraySource.OfInts(array, from, to, traits);
    }

    public static Spliterator.OfInt spliterator(PrimitiveIterator.OfInt cursor, long size, int traits) {
        return new IteratorSource.OfInts(cursor, size, IteratorSource.sized(traits));
    }

    public static Spliterator.OfInt spliteratorUnknownSize(PrimitiveIterator.OfInt cursor, int traits) {
        return new IteratorSource.OfInts(cursor, Long.MAX_VALUE, IteratorSource.unsized(traits));
    }

    public static Spliterator.OfLong spliterator(long[] array, int traits) {
        return spliterator(array, 0, array.length, traits);
    }

    public static Spliterator.OfLong spliterator(long[] array, int from, int to, int traits) {
        return new ArraySource.OfLongs(array, from, to, traits);
    }

    public static Spliterator.OfLong spliterator(PrimitiveIterator.OfLong cursor, long size, int traits) {
        return new IteratorSource.OfLongs(cursor, size, IteratorSource.sized(traits));
    }

    public static Spliterator.OfLong spliteratorUnknownSize(PrimitiveIterator.OfLong cursor, int traits) {
        return new IteratorSource.OfLongs(cursor, Long.MAX_VALUE, IteratorSource.unsized(traits));
    }

    public static Spliterator.OfDouble spliterator(double[] array, int traits) {
        return spliterator(array, 0, array.length, traits);
    }

    public static Spliterator.OfDouble spliterator(double[] array, int from, int to, int traits) {
        return new ArraySource.OfDoubles(array, from, to, traits);
    }

    public static Spliterator.OfDouble spliterator(PrimitiveIterator.OfDouble cursor, long size, int traits) {
        return new IteratorSource.OfDoubles(cursor, size, IteratorSource.sized(traits));
    }

    public static Spliterator.OfDouble spliteratorUnknownSize(PrimitiveIterator.OfDouble cursor, int traits) {
        return new IteratorSource.OfDoubles(cursor, Long.MAX_VALUE, IteratorSource.unsized(traits));
    }

    public static <T> Iterator<T> iterator(Spliterator<? extends T> source) {
        return new Lookahead.OfObjects<>(source);
    }

    public static PrimitiveIterator.OfInt iterator(Spliterator.OfInt source) { return new Lookahead.OfInts(source); }
    public static PrimitiveIterator.OfLong iterator(Spliterator.OfLong source) { return new Lookahead.OfLongs(source); }

    public static PrimitiveIterator.OfDouble iterator(Spliterator.OfDouble source) {
        return new Lookahead.OfDoubles(source);
    }

    public abstract static class AbstractSpliterator<T> extends BatchSource<T> implements Spliterator<T> {
        protected AbstractSpliterator(long estimate, int traits) { super(estimate, traits); }

        public Spliterator<T> trySplit() {
            Object[] batch = nextBatch();
            return batch == null ? null : spliterator(batch, characteristics());
        }
    }

    public abstract static class AbstractIntSpliterator extends BatchSource<Integer> implements Spliterator.OfInt {
        protected AbstractIntSpliterator(long estimate, int traits) { super(estimate, traits); }

        public Spliterator.OfInt trySplit() {
            Object[] batch = nextBatch();
            if (batch == null) return null;
            int[] values = new int[batch.length];
            Arrays.setAll(values, i -> (Integer) batch[i]);
            return spliterator(values, characteristics());
        }
    }

    public abstract static class AbstractLongSpliterator extends BatchSource<Long> implements Spliterator.OfLong {
        protected AbstractLongSpliterator(long estimate, int traits) { super(estimate, traits); }

        public Spliterator.OfLong trySplit() {
            Object[] batch = nextBatch();
            if (batch == null) return null;
            long[] values = new long[batch.length];
            Arrays.setAll(values, i -> (Long) batch[i]);
            return spliterator(values, characteristics());
        }
    }

    public abstract static class AbstractDoubleSpliterator extends BatchSource<Double> implements Spliterator.OfDouble {
        protected AbstractDoubleSpliterator(long estimate, int traits) { super(estimate, traits); }

        public Spliterator.OfDouble trySplit() {
            Object[] batch = nextBatch();
            if (batch == null) return null;
            double[] values = new double[batch.length];
            Arrays.setAll(values, i -> (Double) batch[i]);
            return spliterator(values, characteristics());
        }
    }
}
