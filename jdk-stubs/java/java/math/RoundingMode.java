package java.math;

/** Which of its two neighbours a number becomes when digits are dropped. */
public enum RoundingMode {
    UP,
    DOWN,
    CEILING,
    FLOOR,
    HALF_UP,
    HALF_DOWN,
    HALF_EVEN,
    UNNECESSARY;

    /** The mode for one of BigDecimal's old constants, which are in the same order. */
    public static RoundingMode valueOf(int constant) {
        if (constant < 0 || constant > UNNECESSARY.ordinal()) {
            throw new IllegalArgumentException("argument out of range");
        }
        return values()[constant];
    }

    /** Whether an inexact number goes away from zero, given how what is dropped compares with a half. */
    boolean roundsAway(int sign, int againstHalf, boolean odd) {
        return switch (this) {
            case UP -> true;
            case DOWN -> false;
            case CEILING -> sign > 0;
            case FLOOR -> sign < 0;
            case HALF_UP -> againstHalf >= 0;
            case HALF_DOWN -> againstHalf > 0;
            case HALF_EVEN -> againstHalf > 0 || againstHalf == 0 && odd;
            case UNNECESSARY -> throw new ArithmeticException("Rounding necessary");
        };
    }
}
