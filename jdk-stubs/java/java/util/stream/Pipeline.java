package java.util.stream;

import java.util.Objects;
import java.util.Spliterator;

/** A stream: the right to put one more operation at the end of a {@link Chain}. These are the ones for any element. */
abstract class Pipeline<T, S extends BaseStream<T, S>> implements BaseStream<T, S> {
    private final Chain chain;
    /** Whether its elements come straight from the source. */
    private final boolean head;
    private boolean used;

    Pipeline(Chain chain) {
        this.chain = chain;
        head = !chain.extended;
    }

    /** A new stream of the same type. */
    abstract S over(Chain chain);

    @SuppressWarnings("unchecked")
    private S self() { return (S) this; }

    private void checkUnused() {
        if (used) throw new IllegalStateException("stream has already been operated upon or closed");
    }

    final Chain use() {
        checkUnused();
        used = true;
        chain.extended = true;
        return chain;
    }

    final S then(Stage<?> stage) { return over(use().append(stage)); }

    /** The source itself, if no stage stands between it and this stream. */
    final Spliterator<?> bareSource() { return head ? chain.readySource() : null; }

    public final S limit(long count) { return then(Stage.Slice.upTo(count)); }
    public final S skip(long count) { return count == 0 ? self() : then(Stage.Slice.after(count)); }

    /** Sorts in the natural order. Elements that are known to be in it already are not held back. */
    final S sortIn(Buffer buffer) {
        use();
        if (!chain.has(Spliterator.SORTED)) chain.append(new Stage.Sort(buffer));
        chain.traits |= Spliterator.SORTED | Spliterator.ORDERED;
        return over(chain);
    }

    public final S unordered() {
        if (!chain.has(Spliterator.ORDERED)) return self();
        use().traits &= ~Spliterator.ORDERED;
        return over(chain);
    }

    /** If the size is known, no stage runs. */
    public final long count() {
        long size = use().exactSize();
        return size >= 0 ? size : chain.run(new Sink.Counter()).count;
    }

    final <B extends Buffer> B gather(B buffer) {
        buffer.expect(use().exactSize());
        return chain.run(buffer);
    }

    public final boolean isParallel() { return chain.parallel; }

    public final S sequential() {
        chain.parallel = false;
        return self();
    }

    public final S parallel() {
        chain.parallel = true;
        return self();
    }

    public final S onClose(Runnable handler) {
        checkUnused();
        chain.onClose(Objects.requireNonNull(handler));
        return self();
    }

    public final void close() {
        used = true;
        if (head) chain.dropSource();
        chain.close();
    }
}
