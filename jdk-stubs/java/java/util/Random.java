package java.util;

import java.io.Serializable;
import java.util.random.RandomGenerator;

/** The 48-bit linear congruential generator whose sequences the API specifies. */
@SuppressWarnings("serial")
public class Random implements RandomGenerator, Serializable {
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
}
