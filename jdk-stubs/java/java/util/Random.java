package java.util;

import java.io.Serializable;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The 48-bit linear congruential generator whose sequences the API specifies. */
@SuppressWarnings("serial")
public class Random implements Serializable {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long MASK = (1L << 48) - 1;
    private static long instances;

    private long state;
    /** Gaussians come in pairs; this is the second, or NaN. */
    private double spareGaussian = Double.NaN;

    public Random() { this(freshSeed()); }
    public Random(long seed) { setSeed(seed); }

    private static synchronized long freshSeed() { return ++instances * 0x9E3779B97F4A7C15L ^ System.nanoTime(); }

    public synchronized void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
        spareGaussian = Double.NaN;
    }

    protected synchronized int next(int bits) { return (int) ((state = state * MULTIPLIER + 11 & MASK) >>> 48 - bits); }

    public boolean nextBoolean() { return next(1) != 0; }
    public int nextInt() { return next(32); }
    public long nextLong() { return ((long) next(32) << 32) + next(32); }
    public float nextFloat() { return next(24) * 0x1p-24f; }
    public double nextDouble() { return (((long) next(26) << 27) + next(27)) * 0x1p-53; }

    public void nextBytes(byte[] bytes) {
        int word = 0;
        for (int i = 0; i < bytes.length; i++) {
            word = i % 4 == 0 ? nextInt() : word >> 8;
            bytes[i] = (byte) word;
        }
    }

    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if ((bound & -bound) == bound) return (int) (bound * (long) next(31) >> 31);
        while (true) {
            int draw = next(31);
            int value = draw % bound;
            // A draw from the last, incomplete run of `bound` values would favour the small ones.
            if (draw - value + (bound - 1) >= 0) return value;
        }
    }

    public int nextInt(int origin, int bound) {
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

    public long nextLong(long bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        return nextLong(0, bound);
    }

    public long nextLong(long origin, long bound) {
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

    public float nextFloat(float bound) {
        requireFiniteBound(bound);
        return nextFloat(0, bound);
    }

    public float nextFloat(float origin, float bound) {
        requireRange(origin < bound && bound - origin < Float.POSITIVE_INFINITY);
        float value = nextFloat() * (bound - origin) + origin;
        return value < bound ? value : Math.nextDown(bound);
    }

    public double nextDouble(double bound) {
        requireFiniteBound(bound);
        return nextDouble(0, bound);
    }

    public double nextDouble(double origin, double bound) {
        requireRange(origin < bound && bound - origin < Double.POSITIVE_INFINITY);
        double value = nextDouble() * (bound - origin) + origin;
        return value < bound ? value : Math.nextDown(bound);
    }

    /** The polar method: a point drawn in the unit disc gives two independent values. */
    public synchronized double nextGaussian() {
        double spare = spareGaussian;
        spareGaussian = Double.NaN;
        if (!Double.isNaN(spare)) return spare;
        while (true) {
            double x = 2 * nextDouble() - 1;
            double y = 2 * nextDouble() - 1;
            double square = x * x + y * y;
            if (square > 0 && square < 1) {
                double scale = StrictMath.sqrt(-2 * StrictMath.log(square) / square);
                spareGaussian = y * scale;
                return x * scale;
            }
        }
    }

    public IntStream ints() { return ints(Long.MAX_VALUE); }
    public IntStream ints(int origin, int bound) { return ints(Long.MAX_VALUE, origin, bound); }
    public IntStream ints(long count) { return draws(count).mapToInt(draw -> nextInt()); }

    public IntStream ints(long count, int origin, int bound) {
        LongStream draws = draws(count);
        requireRange(origin < bound);
        return draws.mapToInt(draw -> nextInt(origin, bound));
    }

    public LongStream longs() { return longs(Long.MAX_VALUE); }
    public LongStream longs(long origin, long bound) { return longs(Long.MAX_VALUE, origin, bound); }
    public LongStream longs(long count) { return draws(count).map(draw -> nextLong()); }

    public LongStream longs(long count, long origin, long bound) {
        LongStream draws = draws(count);
        requireRange(origin < bound);
        return draws.map(draw -> nextLong(origin, bound));
    }

    public DoubleStream doubles() { return doubles(Long.MAX_VALUE); }
    public DoubleStream doubles(double origin, double bound) { return doubles(Long.MAX_VALUE, origin, bound); }
    public DoubleStream doubles(long count) { return draws(count).mapToDouble(draw -> nextDouble()); }

    public DoubleStream doubles(long count, double origin, double bound) {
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
