package java.util.random;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** A source of random longs, and all that can be drawn from them. */
public interface RandomGenerator {
    long nextLong();
    default int nextInt() { return (int) (nextLong() >>> 32); }
    default boolean nextBoolean() { return nextInt() < 0; }
    default float nextFloat() { return (nextInt() >>> 8) * 0x1p-24f; }
    default double nextDouble() { return (nextLong() >>> 11) * 0x1p-53; }
    default double nextExponential() { return -Math.log(1 - nextDouble()); }

    /** The transform of Box and Muller. */
    default double nextGaussian() { return Math.sqrt(2 * nextExponential()) * Math.cos(2 * Math.PI * nextDouble()); }

    default double nextGaussian(double mean, double deviation) {
        if (deviation < 0) throw new IllegalArgumentException("standard deviation must be non-negative");
        return mean + deviation * nextGaussian();
    }

    default void nextBytes(byte[] bytes) {
        long word = 0;
        for (int i = 0; i < bytes.length; i++) {
            word = i % 8 == 0 ? nextLong() : word >> 8;
            bytes[i] = (byte) word;
        }
    }

    default int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        return nextInt(0, bound);
    }

    default int nextInt(int origin, int bound) {
        requireRange(origin < bound);
        int span = bound - origin;
        while (true) {
            int draw = nextInt();
            if ((span & span - 1) == 0) return origin + (draw & span - 1);
            if (span > 0) {
                int value = (draw >>> 1) % span;
                if ((draw >>> 1) - value + (span - 1) >= 0) return origin + value;
            } else if (draw >= origin && draw < bound) {
                return draw;
            }
        }
    }

    default long nextLong(long bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        return nextLong(0, bound);
    }

    default long nextLong(long origin, long bound) {
        requireRange(origin < bound);
        long span = bound - origin;
        while (true) {
            long draw = nextLong();
            if ((span & span - 1) == 0) return origin + (draw & span - 1);
            if (span > 0) {
                long value = (draw >>> 1) % span;
                if ((draw >>> 1) - value + (span - 1) >= 0) return origin + value;
            } else if (draw >= origin && draw < bound) {
                return draw;
            }
        }
    }

    default float nextFloat(float bound) {
        requireFiniteBound(bound);
        return nextFloat(0, bound);
    }

    default float nextFloat(float origin, float bound) {
        requireRange(origin < bound && bound - origin < Float.POSITIVE_INFINITY);
        float value = nextFloat() * (bound - origin) + origin;
        return value < bound ? value : Math.nextDown(bound);
    }

    default double nextDouble(double bound) {
        requireFiniteBound(bound);
        return nextDouble(0, bound);
    }

    default double nextDouble(double origin, double bound) {
        requireRange(origin < bound && bound - origin < Double.POSITIVE_INFINITY);
        double value = nextDouble() * (bound - origin) + origin;
        return value < bound ? value : Math.nextDown(bound);
    }

    default IntStream ints() { return ints(Long.MAX_VALUE); }
    default IntStream ints(int origin, int bound) { return ints(Long.MAX_VALUE, origin, bound); }
    default IntStream ints(long count) { return draws(count).mapToInt(draw -> nextInt()); }

    default IntStream ints(long count, int origin, int bound) {
        LongStream draws = draws(count);
        requireRange(origin < bound);
        return draws.mapToInt(draw -> nextInt(origin, bound));
    }

    default LongStream longs() { return longs(Long.MAX_VALUE); }
    default LongStream longs(long origin, long bound) { return longs(Long.MAX_VALUE, origin, bound); }
    default LongStream longs(long count) { return draws(count).map(draw -> nextLong()); }

    default LongStream longs(long count, long origin, long bound) {
        LongStream draws = draws(count);
        requireRange(origin < bound);
        return draws.map(draw -> nextLong(origin, bound));
    }

    default DoubleStream doubles() { return doubles(Long.MAX_VALUE); }
    default DoubleStream doubles(double origin, double bound) { return doubles(Long.MAX_VALUE, origin, bound); }
    default DoubleStream doubles(long count) { return draws(count).mapToDouble(draw -> nextDouble()); }

    default DoubleStream doubles(long count, double origin, double bound) {
        LongStream draws = draws(count);
        requireRange(origin < bound && bound - origin < Double.POSITIVE_INFINITY);
        return draws.mapToDouble(draw -> nextDouble(origin, bound));
    }

    private static LongStream draws(long count) {
        if (count < 0) throw new IllegalArgumentException("size must be non-negative");
        return LongStream.range(0, count);
    }

    private static void requireRange(boolean valid) {
        if (!valid) throw new IllegalArgumentException("bound must be greater than origin");
    }

    private static void requireFiniteBound(double bound) {
        if (!(bound > 0 && bound < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("bound must be finite and positive");
        }
    }
}
