package java.util.stream;

/** Builders of streams. Each fills a buffer, and gives it away when it builds. */
abstract class Builders<B extends Buffer> {
    private B buffer;

    Builders(B buffer) { this.buffer = buffer; }

    final B buffer() {
        if (buffer == null) throw new IllegalStateException();
        return buffer;
    }

    final Chain toChain() {
        Chain chain = new Chain(buffer().spliterator(), false);
        buffer = null;
        return chain;
    }

    static final class OfObjects<T> extends Builders<Buffer.OfObjects> implements Stream.Builder<T> {
        OfObjects() { super(new Buffer.OfObjects()); }
        public void accept(T element) { buffer().accept(element); }
        public Stream<T> build() { return new ObjectPipeline<>(toChain()); }
    }

    static final class OfInts extends Builders<Buffer.OfInts> implements IntStream.Builder {
        OfInts() { super(new Buffer.OfInts()); }
        public void accept(int value) { buffer().accept(value); }
        public IntStream build() { return new IntPipeline(toChain()); }
    }

    static final class OfLongs extends Builders<Buffer.OfLongs> implements LongStream.Builder {
        OfLongs() { super(new Buffer.OfLongs()); }
        public void accept(long value) { buffer().accept(value); }
        public LongStream build() { return new LongPipeline(toChain()); }
    }

    static final class OfDoubles extends Builders<Buffer.OfDoubles> implements DoubleStream.Builder {
        OfDoubles() { super(new Buffer.OfDoubles()); }
        public void accept(double value) { buffer().accept(value); }
        public DoubleStream build() { return new DoublePipeline(toChain()); }
    }
}
