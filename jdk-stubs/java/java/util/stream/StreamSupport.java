package java.util.stream;

import java.util.Spliterator;
import java.util.function.Supplier;

/** Makes streams of spliterators. */
public final class StreamSupport {
    private StreamSupport() {}

    public static <T> Stream<T> stream(Spliterator<T> source, boolean parallel) {
        return new ObjectPipeline<>(new Chain(source, parallel));
    }

    public static <T> Stream<T> stream(Supplier<? extends Spliterator<T>> source, int traits, boolean parallel) {
        return new ObjectPipeline<>(new Chain(source, traits, parallel));
    }

    public static IntStream intStream(Spliterator.OfInt source, boolean parallel) {
        return new IntPipeline(new Chain(source, parallel));
    }

    public static IntStream intStream(Supplier<? extends Spliterator.OfInt> source, int traits, boolean parallel) {
        return new IntPipeline(new Chain(source, traits, parallel));
    }

    public static LongStream longStream(Spliterator.OfLong source, boolean parallel) {
        return new LongPipeline(new Chain(source, parallel));
    }

    public static LongStream longStream(Supplier<? extends Spliterator.OfLong> source, int traits, boolean parallel) {
        return new LongPipeline(new Chain(source, traits, parallel));
    }

    public static DoubleStream doubleStream(Spliterator.OfDouble source, boolean parallel) {
        return new DoublePipeline(new Chain(source, parallel));
    }

    public static DoubleStream doubleStream(Supplier<? extends Spliterator.OfDouble> source, int traits,
            boolean parallel) {
        return new DoublePipeline(new Chain(source, traits, parallel));
    }
}
