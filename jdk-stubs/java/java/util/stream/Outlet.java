package java.util.stream;

import java.util.Comparator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/**
 * Lets elements be pulled from a pipeline, which can only push. It feeds the pipeline from its source until something
 * comes out, and keeps that in a buffer, since one element may become many.
 */
@SuppressWarnings("overloads")
abstract class Outlet<T, B extends Buffer> implements Spliterator<T> {
    final Chain chain;
    final B buffer;
    /** The index in the buffer of the element to give next. */
    int position;
    /** Where the source's elements go; null until the first is asked for. */
    private Sink<Object> entry;
    private boolean finished;

    Outlet(Chain chain, B buffer) {
        this.chain = chain;
        this.buffer = buffer;
    }

    /** Makes sure that there is an element at the position. False at the end. */
    final boolean fill(Object action) {
        Objects.requireNonNull(action);
        if (position < buffer.size) return true;
        position = 0;
        buffer.size = 0;
        if (entry == null) entry = chain.connect(buffer, true);
        while (buffer.size == 0 && !finished) {
            finished = entry.isSatisfied() || !chain.source().tryAdvance(entry);
            if (finished) entry.finish();
        }
        return buffer.size > 0;
    }

    /** If no element has been pulled yet, all can be pushed, past the buffer. False if it is too late for that. */
    final boolean pushAll(Sink<?> end) {
        if (entry != null || finished) return false;
        finished = true;
        chain.run(end);
        return true;
    }

    public final long estimateSize() {
        long size = chain.exactSize();
        return size >= 0 ? size : chain.source().estimateSize();
    }

    public final int characteristics() { return chain.has(SIZED) ? chain.traits | SUBSIZED : chain.traits; }

    public final Comparator<? super T> getComparator() {
        if (!chain.has(SORTED)) throw new IllegalStateException();
        return null;
    }

    static final class OfObjects<T> extends Outlet<T, Buffer.OfObjects> {
        OfObjects(Chain chain) { super(chain, new Buffer.OfObjects()); }
        public Spliterator<T> trySplit() { return null; }

        @SuppressWarnings("unchecked")
        public boolean tryAdvance(Consumer<? super T> action) {
            if (!fill(action)) return false;
            action.accept((T) buffer.values[position++]);
            return true;
        }

        public void forEachRemaining(Consumer<? super T> action) {
            if (!pushAll(ObjectPipeline.sinkOf(action))) super.forEachRemaining(action);
        }
    }

    static final class OfInts extends Outlet<Integer, Buffer.OfInts> implements Spliterator.OfInt {
        OfInts(Chain chain) { super(chain, new Buffer.OfInts()); }
        public OfInt trySplit() { return null; }

        public boolean tryAdvance(IntConsumer action) {
            if (!fill(action)) return false;
            action.accept(buffer.values[position++]);
            return true;
        }

        public void forEachRemaining(IntConsumer action) {
            if (!pushAll(IntPipeline.sinkOf(action))) OfInt.super.forEachRemaining(action);
        }
    }

    static final class OfLongs extends Outlet<Long, Buffer.OfLongs> implements Spliterator.OfLong {
        OfLongs(Chain chain) { super(chain, new Buffer.OfLongs()); }
        public OfLong trySplit() { return null; }

        public boolean tryAdvance(LongConsumer action) {
            if (!fill(action)) return false;
            action.accept(buffer.values[position++]);
            return true;
        }

        public void forEachRemaining(LongConsumer action) {
            if (!pushAll(LongPipeline.sinkOf(action))) OfLong.super.forEachRemaining(action);
        }
    }

    static final class OfDoubles extends Outlet<Double, Buffer.OfDoubles> implements Spliterator.OfDouble {
        OfDoubles(Chain chain) { super(chain, new Buffer.OfDoubles()); }
        public OfDouble trySplit() { return null; }

        public boolean tryAdvance(DoubleConsumer action) {
            if (!fill(action)) return false;
            action.accept(buffer.values[position++]);
            return true;
        }

        public void forEachRemaining(DoubleConsumer action) {
            if (!pushAll(DoublePipeline.sinkOf(action))) OfDouble.super.forEachRemaining(action);
        }
    }
}
