package java.util.stream;

import java.util.Spliterator;

/** An intermediate operation: a sink that pushes what it makes of each element to the next sink. */
abstract class Stage<T> extends Sink<T> {
    /** The characteristics that a stage destroys if it drops elements, if it changes them, and if it does both. */
    static final int DROPS = Spliterator.SIZED;
    static final int CHANGES = Spliterator.SORTED | Spliterator.DISTINCT;
    static final int EXPANDS = DROPS | CHANGES;

    final int destroys;
    Chain chain;
    Sink<Object> next;

    Stage(int destroys) { this.destroys = destroys; }

    boolean isSatisfied() { return next.isSatisfied(); }
    void finish() { next.finish(); }

    /** Whether it may be satisfied before its input ends, whatever follows it. */
    boolean mayStop() { return false; }

    /** How many elements it gives for so many, unless it destroys {@code SIZED}. */
    long outputSize(long inputSize) { return inputSize; }

    /** {@code takeWhile}. */
    abstract static class Prefix<T> extends Stage<T> {
        boolean taking = true;

        Prefix() { super(DROPS); }
        final boolean mayStop() { return true; }
        final boolean isSatisfied() { return !taking || next.isSatisfied(); }
    }

    /** {@code flatMap}. */
    abstract static class Flatten<T> extends Stage<T> {
        Flatten() { super(EXPANDS); }

        final void pour(BaseStream<?, ?> inner) {
            if (inner == null) return;
            try (inner) {
                chain.push(inner.spliterator(), next);
            }
        }
    }

    /** {@code sorted}, which holds every element back until the last has come. */
    static final class Sort extends Stage<Object> {
        private final Buffer buffer;

        Sort(Buffer buffer) {
            super(Spliterator.SORTED);
            this.buffer = buffer;
        }

        public void accept(Object element) { buffer.accept(element); }
        public void accept(int value) { buffer.accept(value); }
        public void accept(long value) { buffer.accept(value); }
        public void accept(double value) { buffer.accept(value); }
        boolean isSatisfied() { return false; }

        void finish() {
            buffer.sort();
            chain.push(buffer.spliterator(), next);
            next.finish();
        }
    }

    /** {@code skip} and {@code limit}. */
    static final class Slice extends Stage<Object> {
        private final long skip;
        private final long limit;
        private final boolean limited;
        private long seen;

        private Slice(long skip, long limit, boolean limited) {
            super(0);
            if (skip < 0 || limit < 0) throw new IllegalArgumentException(Long.toString(Math.min(skip, limit)));
            this.skip = skip;
            this.limit = limit;
            this.limited = limited;
        }

        static Slice after(long count) { return new Slice(count, Long.MAX_VALUE, false); }
        static Slice upTo(long count) { return new Slice(0, count, true); }

        private boolean admits() { return ++seen > skip && seen <= limit; }
        public void accept(Object element) { if (admits()) next.accept(element); }
        public void accept(int value) { if (admits()) next.accept(value); }
        public void accept(long value) { if (admits()) next.accept(value); }
        public void accept(double value) { if (admits()) next.accept(value); }
        boolean mayStop() { return limited; }
        boolean isSatisfied() { return seen >= limit || next.isSatisfied(); }
        long outputSize(long inputSize) { return Math.min(Math.max(inputSize - skip, 0), limit); }
    }
}
