package java.io;

/** The check that every bulk read and write begins with. */
final class Ranges {
    private Ranges() {}

    static void check(int offset, int length, int size) {
        if ((offset | length) < 0 || length > size - offset) throw outOfBounds(offset, length, size);
    }

    private static IndexOutOfBoundsException outOfBounds(int offset, int length, int size) {
        return new IndexOutOfBoundsException("Range [" + offset + ", " + offset + " + " + length
                + ") out of bounds for length " + size);
    }
}
