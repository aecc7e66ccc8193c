package java.lang;

import java.math.BigInteger;

/** An angle as whole quarter turns, and a rest of an eighth of a turn at most, which is the sum of two doubles. */
record ReducedAngle(int quarters, double head, double tail) {
    /** A quarter turn in pieces of 33 bits, and what is left of it after each. */
    private static final double[] PIECES = {0x1.921fb544p0, 0x1.0b4611a6p-34, 0x1.3198a2ep-69};
    private static final double[] TAILS = {0x1.0b4611a626331p-34, 0x1.3198a2e037073p-69, 0x1.b839a252049c1p-104};
    /** The same in pieces of 24 bits, and the fraction 2 / pi in hexadecimal, for huge angles. */
    private static final double[] SHORT_PIECES = {0x1.921fb4p0, 0x1.4442dp-24, 0x1.846988p-48, 0x1.8cc516p-72,
            0x1.01b838p-96};
    private static final String TWO_OVER_PI = "A2F9836E4E441529FC2757D1F534DDC0DB6295993C439041FE5163ABDEBBC561B7246E3A"
            + "424DD2E006492EEA09D1921CFE1DEB1CB129A73EE88235F52EBB4484E99C7026B45F7E413991D639835339F49C845F8B"
            + "BDF9283B1FF897FFDE05980FEF2F118B5A0A6D1F6D367ECF27CB09B74F463F669E5FEA2D7527BAC7EBE5F17B3D0739F7"
            + "8A5292EA6BFB5FB11F8D5D0856033046FC7B6BABF0CFBC209AF4361DA9E391615EE61B086599855F14A068408DFFD880"
            + "4D73273106061556CA73A8C960E27BC08C6B";
    private static final int PIECE_BITS = 24;

    /** Of a finite angle that is not negative. */
    static ReducedAngle of(double x) {
        int size = StrictMath.highWord(x);
        if (size <= StrictMath.highWord(Math.PI / 4)) return new ReducedAngle(0, x, 0);
        return size <= StrictMath.highWord(0x1p19 * Math.PI) ? reduce(x) : reduceHuge(x);
    }

    /** Cody and Waite's way: takes off one more piece of the quarter turns whenever too many bits have cancelled. */
    private static ReducedAngle reduce(double x) {
        int quarters = (int) (x * (2 / Math.PI) + 0.5);
        boolean mayCancel = quarters >= 32 || StrictMath.highWord(x) == StrictMath.highWord(quarters * (Math.PI / 2));
        int pieces = !mayCancel ? 1 : quarters == 1 ? 2 : 3;
        double rest = x - quarters * PIECES[0];
        double excess = quarters * TAILS[0];
        for (int i = 1; i < pieces && Math.getExponent(x) - Math.getExponent(rest - excess) > 33 * i - 17; i++) {
            double before = rest;
            double piece = quarters * PIECES[i];
            rest = before - piece;
            excess = quarters * TAILS[i] - (before - rest - piece);
        }
        double head = rest - excess;
        return new ReducedAngle(quarters, head, rest - head - excess);
    }

    /** Payne and Hanek's way: multiplies by just those digits of 2 / pi that reach the last turn and its fraction. */
    private static ReducedAngle reduceHuge(double x) {
        int exponent = Math.getExponent(x) - (PIECE_BITS - 1);
        int first = Math.max((exponent - 3) / PIECE_BITS, 0);
        int wantedBits = 4 * PIECE_BITS;
        for (int last = first + 4; ; ) {
            BigInteger product = BigInteger.ZERO;
            for (int column = first; column <= last; column++) {
                product = product.shiftLeft(PIECE_BITS).add(BigInteger.valueOf(columnSum(Math.scalb(x, -exponent),
                        column)));
            }
            int fractionBits = PIECE_BITS * (last + 1) - exponent;
            BigInteger quarters = product.shiftRight(fractionBits - 1).add(BigInteger.ONE).shiftRight(1);
            BigInteger fraction = product.subtract(quarters.shiftLeft(fractionBits));
            int missingBits = wantedBits - fraction.abs().bitLength();
            if (missingBits < 0) return inRadians(quarters.intValue(), fraction, fractionBits);
            last += missingBits / PIECE_BITS + 1;
        }
    }

    /** One column of the long multiplication, in base 2^24, of a number with one whole digit by 2 / pi. */
    private static long columnSum(double x, int column) {
        long sum = 0;
        for (int index = column; index >= 0 && x != 0; index--) {
            long digit = (long) x;
            x = Math.scalb(x - digit, PIECE_BITS);
            sum += digit * Long.parseLong(TWO_OVER_PI.substring(6 * index, 6 * index + 6), 16);
        }
        return sum;
    }

    private static ReducedAngle inRadians(int quarters, BigInteger fraction, int fractionBits) {
        BigInteger magnitude = fraction.abs();
        // The smallest come first.
        double[] columns = new double[(magnitude.bitLength() + PIECE_BITS - 1) / PIECE_BITS];
        for (int i = 0; i < columns.length; i++) {
            double digit = magnitude.shiftRight(PIECE_BITS * i).intValue() & (1 << PIECE_BITS) - 1;
            double weighted = Math.scalb(digit, PIECE_BITS * i - fractionBits);
            for (int k = 0; k < SHORT_PIECES.length && k <= i; k++) columns[i - k] += SHORT_PIECES[k] * weighted;
        }
        double head = 0;
        for (double column : columns) head += column;
        double tail = -head;
        for (int i = columns.length - 1; i >= 0; i--) tail += columns[i];
        return new ReducedAngle(quarters, fraction.signum() * head, fraction.signum() * tail);
    }
}
