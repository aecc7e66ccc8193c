package java.util.stream;

import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Consumer;

/** The elements of one stream, then those of another. Primitives pass unboxed, since its consumer is a {@link Sink}. */
final class Concatenation<T> implements Spliterator<T> {
    private final Spliterator<? extends T> first;
    private final Spliterator<? extends T> second;
    private final int traits;
    private boolean inFirst = true;

    private Concatenation(Spliterator<? extends T> first, Spliterator<? extends T> second) {
        this.first = first;
        this.second = second;
        boolean tooMany = first.estimateSize() + second.estimateSize() < 0;
        int lost = tooMany ? Stage.CHANGES | SIZED | SUBSIZED : Stage.CHANGES;
        traits = first.characteristics() & second.characteristics() & ~lost;
    }

    static <T> Chain of(BaseStream<? extends T, ?> first, BaseStream<? extends T, ?> second) {
        Objects.requireNonNull(first);
        Objects.requireNonNull(second);
        Spliterator<T> both = new Concatenation<>(first.spliterator(), second.spliterator());
        Chain chain = new Chain(both, first.isParallel() || second.isParallel());
        chain.onClose(first::close);
        chain.onClose(second::close);
        return chain;
    }

    public int characteristics() { return traits; }
    public Spliterator<T> trySplit() { return null; }

    public long estimateSize() {
        long total = (inFirst ? first.estimateSize() : 0) + second.estimateSize();
        return total < 0 ? Long.MAX_VALUE : total;
    }

    public boolean tryAdvance(Consumer<? super T> action) {
        inFirst = inFirst && first.tryAdvance(action);
        return inFirst || second.tryAdvance(action);
    }

    public void forEachRemaining(Consumer<? super T> action) {
        if (inFirst) first.forEachRemaining(action);
        second.forEachRemaining(action);
    }
}
