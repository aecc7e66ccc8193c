package java.util.stream;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/**
 * A source and the stages that have been put behind it. All the streams of one pipeline share it. Nothing runs until
 * a terminal operation gives it an end. Then each element is pushed through all the stages before the next is taken.
 * A parallel stream runs in the same way, on the calling thread.
 */
final class Chain {
    private static final int TRACKED = Spliterator.ORDERED | Spliterator.SIZED | Stage.CHANGES;

    private Spliterator<?> source;
    private Supplier<? extends Spliterator<?>> lateSource;
    private Stage<Object> first;
    private Stage<Object> last;
    /** Whether sinks must be asked, before each element, if they still want one. */
    private boolean mayStop;
    private List<Runnable> closeHandlers;
    /** The characteristics of what leaves the last stage. {@code SORTED} stands for the natural order only. */
    int traits;
    boolean parallel;
    /** Whether any operation has been applied to the stream of the source. */
    boolean extended;

    Chain(Spliterator<?> source, boolean parallel) {
        this.source = Objects.requireNonNull(source);
        this.parallel = parallel;
        traits = source.characteristics() & TRACKED;
        if (has(Spliterator.SORTED) && source.getComparator() != null) traits &= ~Spliterator.SORTED;
    }

    Chain(Supplier<? extends Spliterator<?>> lateSource, int traits, boolean parallel) {
        this.lateSource = Objects.requireNonNull(lateSource);
        this.parallel = parallel;
        this.traits = traits & TRACKED;
    }

    boolean has(int trait) { return (traits & trait) != 0; }

    /** The source, if it is there without being made. */
    Spliterator<?> readySource() { return source; }

    Spliterator<?> source() {
        if (source != null) return source;
        if (lateSource == null) throw new IllegalStateException("source already consumed or closed");
        source = lateSource.get();
        return source;
    }

    void dropSource() {
        source = null;
        lateSource = null;
    }

    @SuppressWarnings("unchecked")
    Chain append(Stage<?> added) {
        Stage<Object> stage = (Stage<Object>) added;
        stage.chain = this;
        if (last == null) first = stage;
        else last.next = stage;
        last = stage;
        traits &= ~stage.destroys;
        mayStop |= stage.mayStop();
        return this;
    }

    /** How many elements will leave the last stage, or -1 if only running can tell. */
    long exactSize() {
        long size = has(Spliterator.SIZED) ? source().getExactSizeIfKnown() : -1;
        if (size < 0 || last == null) return size;
        for (Stage<Object> stage = first; stage != last; stage = (Stage<Object>) stage.next) {
            size = stage.outputSize(size);
        }
        return last.outputSize(size);
    }

    /** Puts an end behind the last stage, and returns the sink that the source is to feed. */
    @SuppressWarnings("unchecked")
    Sink<Object> connect(Sink<?> end, boolean endMayStop) {
        mayStop |= endMayStop;
        if (last == null) return (Sink<Object>) end;
        last.next = (Sink<Object>) end;
        return first;
    }

    <E extends Sink<?>> E run(E end) {
        Sink<Object> entry = connect(end, end instanceof Sink.Search);
        push(source(), entry);
        entry.finish();
        return end;
    }

    /** Pushes elements to a sink for as long as it wants them. */
    void push(Spliterator<?> elements, Sink<Object> sink) {
        if (!mayStop) {
            elements.forEachRemaining(sink);
        } else if (elements instanceof Spliterator.OfInt ints) {
            // The last loop would do, but would ask for each element what kind of consumer the sink is.
            while (!sink.isSatisfied() && ints.tryAdvance((IntConsumer) sink)) continue;
        } else if (elements instanceof Spliterator.OfLong longs) {
            while (!sink.isSatisfied() && longs.tryAdvance((LongConsumer) sink)) continue;
        } else {
            while (!sink.isSatisfied() && elements.tryAdvance(sink)) continue;
        }
    }

    void onClose(Runnable handler) {
        if (closeHandlers == null) closeHandlers = new ArrayList<>();
        closeHandlers.add(handler);
    }

    void close() {
        List<Runnable> handlers = closeHandlers;
        closeHandlers = null;
        if (handlers != null) runAll(handlers.iterator());
    }

    /** Runs every handler. The first failure is thrown, with the later ones as its suppressed exceptions. */
    private static void runAll(Iterator<Runnable> handlers) {
        try {
            while (handlers.hasNext()) handlers.next().run();
        } catch (Throwable failure) {
            while (handlers.hasNext()) {
                try {
                    handlers.next().run();
                } catch (Throwable later) {
                    if (later != failure) failure.addSuppressed(later);
                }
            }
            throw failure;
        }
    }
}
