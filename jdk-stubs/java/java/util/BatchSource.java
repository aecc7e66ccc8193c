package java.util;

import java.util.function.Consumer;

/** A spliterator that can only go forwards, and so splits by copying its next elements into an array. */
abstract class BatchSource<T> implements Spliterator<T> {
    private static final int BATCH = 1024;

    /** How many elements are left, or {@code Long.MAX_VALUE} if that is unknown. */
    long estimate;
    private final int traits;

    BatchSource(long estimate, int traits) {
        this.estimate = estimate;
        this.traits = (traits & SIZED) != 0 ? traits | SUBSIZED : traits;
    }

    public long estimateSize() { return estimate; }
    public int characteristics() { return traits; }

    /** Takes the next elements, or gives null if there is no point in splitting. */
    final Object[] nextBatch() {
        if (estimateSize() <= 1) return null;
        List<T> batch = new ArrayList<>();
        Consumer<T> keep = batch::add;
        while (batch.size() < BATCH && tryAdvance(keep)) continue;
        if (estimate != Long.MAX_VALUE) estimate = Math.max(estimate - batch.size(), 0);
        return batch.isEmpty() ? null : batch.toArray();
    }
}
