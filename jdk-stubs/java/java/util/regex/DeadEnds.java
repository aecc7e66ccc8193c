package java.util.regex;

import java.util.HashMap;
import java.util.Map;

/** The places from which another round of a loop has failed. Without them, (\w+\s?)* would take exponential time. */
final class DeadEnds {
    /** A word of bits for each loop and each stretch of 64 places, so that the cost does not grow with the text. */
    private final Map<Long, long[]> words = new HashMap<>();

    private static long key(Step loop, int at) {
        return (long) loop.index << 32 | at >> 6;
    }

    boolean contains(Step loop, int at) {
        long[] word = words.get(key(loop, at));
        return word != null && (word[0] & 1L << at) != 0;
    }

    void add(Step loop, int at) {
        words.computeIfAbsent(key(loop, at), key -> new long[1])[0] |= 1L << at;
    }
}
