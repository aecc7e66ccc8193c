package java.util.concurrent;

import java.util.Random;

/** Random numbers from a generator of the calling thread's own, so that threads do not wait for one another. */
public class ThreadLocalRandom extends Random {
    private static final ThreadLocal<Random> GENERATORS = ThreadLocal.withInitial(Random::new);
    private static final ThreadLocalRandom INSTANCE = new ThreadLocalRandom();

    private ThreadLocalRandom() {}

    public static ThreadLocalRandom current() { return INSTANCE; }

    /** Only Random's constructor may call this. */
    public void setSeed(long seed) {
        if (INSTANCE != null) throw new UnsupportedOperationException();
    }

    protected int next(int bits) { return GENERATORS.get().nextInt() >>> 32 - bits; }
    public double nextGaussian() { return GENERATORS.get().nextGaussian(); }
}
