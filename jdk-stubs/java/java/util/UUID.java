package java.util;

import java.io.Serializable;
import jdk.internal.vm.Host;

/** An identifier of 128 bits, laid out as RFC 4122 says. */
public final class UUID implements Serializable, Comparable<UUID> {
    /** How many hexadecimal digits each group of the text has. */
    private static final int[] GROUPS = {8, 4, 4, 4, 12};

    private final long high;
    private final long low;

    public UUID(long high, long low) {
        this.high = high;
        this.low = low;
    }

    public static UUID randomUUID() {
        long version4 = Host.secureRandom() & ~0xF000L | 0x4000;
        long variant2 = Host.secureRandom() >>> 2 | Long.MIN_VALUE;
        return new UUID(version4, variant2);
    }

    /** A group may have fewer digits than usual. One that has more loses the first. */
    public static UUID fromString(String text) {
        if (text.length() > 36) throw new IllegalArgumentException("UUID string too large");
        String[] groups = text.split("-", -1);
        if (groups.length != GROUPS.length) throw new IllegalArgumentException("Invalid UUID string: " + text);
        long[] halves = new long[2];
        for (int i = 0; i < groups.length; i++) {
            int bits = 4 * GROUPS[i];
            long value = Long.parseLong(groups[i], 0, groups[i].length(), 16);
            halves[i / 3] = halves[i / 3] << bits | value & (1L << bits) - 1;
        }
        return new UUID(halves[0], halves[1]);
    }

    public long getMostSignificantBits() { return high; }
    public long getLeastSignificantBits() { return low; }
    public int version() { return (int) (high >> 12) & 0xF; }

    /** The variant takes one, two or three bits. */
    public int variant() {
        int bits = (int) (low >>> 61);
        return bits < 4 ? 0 : bits < 6 ? 2 : bits;
    }

    private void checkTimeBased() {
        if (version() != 1) throw new UnsupportedOperationException("Not a time-based UUID");
    }

    public long timestamp() {
        checkTimeBased();
        return (high & 0xFFF) << 48 | (high >> 16 & 0xFFFF) << 32 | high >>> 32;
    }

    public int clockSequence() {
        checkTimeBased();
        return (int) (low >> 48) & 0x3FFF;
    }

    public long node() {
        checkTimeBased();
        return low & 0xFFFF_FFFF_FFFFL;
    }

    public boolean equals(Object other) { return other instanceof UUID that && high == that.high && low == that.low; }
    public int hashCode() { return Long.hashCode(high ^ low); }

    public int compareTo(UUID other) {
        return high != other.high ? Long.compare(high, other.high) : Long.compare(low, other.low);
    }

    public String toString() {
        String digits = sixteenDigits(high) + sixteenDigits(low);
        StringJoiner text = new StringJoiner("-");
        int start = 0;
        for (int length : GROUPS) {
            text.add(digits.substring(start, start + length));
            start += length;
        }
        return text.toString();
    }

    private static String sixteenDigits(long half) {
        String digits = Long.toHexString(half);
        return "0".repeat(16 - digits.length()) + digits;
    }
}
