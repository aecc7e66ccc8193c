package java.math;

import java.util.Random;

/**
 * Tests and finds primes by trial division and the Miller-Rabin test.
 *
 * <p>A program with a seeded Random must get the primes that it gets on a JDK. That fixes which candidates are tried,
 * and how many of the test's bases are drawn from the program's generator.
 */
final class Primes {
    static final int USUAL_CERTAINTY = 100;
    /** Below this length each candidate is drawn afresh. From it on, a search goes up from one random start. */
    private static final int SEARCHED_BITS = 95;
    /** The largest factor that is looked for in a drawn candidate, and in those of a search. */
    private static final int DRAWN_FACTORS = 41, SEARCHED_FACTORS = 19_200;
    private static final int MOST_ROUNDS = 50;
    /** No composite below 2^64 passes the test for all these bases. */
    private static final int[] SURE_BASES = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    private static final Random OWN_RANDOM = new Random();

    private Primes() {}

    /** Draws bases from the generator, if one is given. */
    static boolean isPrime(BigInteger n, int certainty, Random random) {
        if (n.magnitudeBits() < 2 || !n.testBit(0)) return n.equals(BigInteger.TWO);
        if (random == null && n.isSmall()) return isSmallPrime(n);
        // Each round lets a composite through with a chance of a quarter at most.
        int rounds = (int) Math.min((certainty + 1L) / 2, MOST_ROUNDS);
        int drawn = random == null ? 0 : drawnRounds(n.bitLength());
        for (int round = 0; round < rounds; round++) {
            BigInteger base;
            do {
                base = new BigInteger(n.bitLength(), round < drawn ? random : OWN_RANDOM);
            } while (base.compareTo(BigInteger.ONE) <= 0 || base.compareTo(n) >= 0);
            if (!passes(n, base)) return false;
        }
        return true;
    }

    private static int drawnRounds(int bits) {
        return bits < 100 ? MOST_ROUNDS : bits < 256 ? 27 : bits < 512 ? 15 : bits < 768 ? 8 : bits < 1024 ? 4 : 2;
    }

    private static boolean isSmallPrime(BigInteger n) {
        for (int base : SURE_BASES) {
            if (n.small % base == 0) return n.small == base;
        }
        for (int base : SURE_BASES) {
            if (!passes(n, BigInteger.valueOf(base))) return false;
        }
        return true;
    }

    /** One round of Miller and Rabin's test: modulo a prime, 1 has no square roots but 1 and -1. */
    private static boolean passes(BigInteger n, BigInteger base) {
        BigInteger minusOne = n.subtract(BigInteger.ONE);
        int twos = minusOne.getLowestSetBit();
        BigInteger power = base.modPow(minusOne.shiftRight(twos), n);
        if (power.equals(BigInteger.ONE)) return true;
        for (int i = 1; i < twos && !power.equals(minusOne); i++) power = power.multiply(power).mod(n);
        return power.equals(minusOne);
    }

    static BigInteger after(BigInteger start) {
        BigInteger candidate = start.add(BigInteger.ONE);
        while (!isPrime(candidate, USUAL_CERTAINTY, null)) candidate = candidate.add(BigInteger.ONE);
        return candidate;
    }

    static BigInteger random(int bits, int certainty, Random random) {
        if (bits < 2) throw new ArithmeticException("bitLength < 2");
        return bits < SEARCHED_BITS ? drawn(bits, certainty, random) : searched(bits, certainty, random);
    }

    private static BigInteger drawn(int bits, int certainty, Random random) {
        BigInteger limit = BigInteger.ONE.shiftLeft(bits);
        while (true) {
            BigInteger candidate = BigInteger.ZERO;
            for (int have = 0; have < bits; have += 32) {
                candidate = candidate.shiftLeft(32).add(BigInteger.valueOf(random.nextInt() & 0xFFFF_FFFFL));
            }
            candidate = candidate.mod(limit).setBit(bits - 1);
            if (bits > 2) candidate = candidate.setBit(0);
            // 2, 3, 5 and 7 are all prime; and up to six bits a small factor may be the number itself.
            if (bits <= 3) return candidate;
            if (bits > 6 && multiplesAfter(candidate, 1, DRAWN_FACTORS)[0]) continue;
            if (isPrime(candidate, certainty, random)) return candidate;
        }
    }

    private static BigInteger searched(int bits, int certainty, Random random) {
        int count = bits / 20 * 64;
        BigInteger start = BigInteger.ZERO;
        while (true) {
            if (start.bitLength() != bits) start = new BigInteger(bits, random).setBit(bits - 1).setBit(0);
            boolean[] composite = multiplesAfter(start, count, SEARCHED_FACTORS);
            for (int i = 0; i < count; i++) {
                if (composite[i]) continue;
                BigInteger candidate = start.add(BigInteger.valueOf(2L * i));
                if (!isPrime(candidate, certainty, random)) continue;
                if (candidate.bitLength() == bits) return candidate;
                break;
            }
            start = start.add(BigInteger.valueOf(2L * count));
        }
    }

    /** Which of so many odd numbers, from this one on, have a factor up to the limit: the sieve of Eratosthenes. */
    private static boolean[] multiplesAfter(BigInteger first, int count, int limit) {
        boolean[] multiples = new boolean[count];
        boolean[] needless = new boolean[limit + 1];
        for (int factor = 3; factor <= limit; factor += 2) {
            if (needless[factor]) continue;
            for (int multiple = factor * factor; multiple <= limit; multiple += factor) needless[multiple] = true;
            int gap = (factor - first.remainder(BigInteger.valueOf(factor)).intValue()) % factor;
            if (gap % 2 != 0) gap += factor;
            for (int i = gap / 2; i < count; i += factor) multiples[i] = true;
        }
        return multiples;
    }
}
