package java.math;

import java.io.Serializable;
import java.util.Objects;

/** How many digits a result may have, where 0 means any number, and how it is rounded to them. */
public final class MathContext implements Serializable {
    public static final MathContext UNLIMITED = new MathContext(0, RoundingMode.HALF_UP);
    public static final MathContext DECIMAL32 = new MathContext(7, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL64 = new MathContext(16, RoundingMode.HALF_EVEN);
    public static final MathContext DECIMAL128 = new MathContext(34, RoundingMode.HALF_EVEN);

    private static final String PRECISION = "precision=", MODE = " roundingMode=";

    final int precision;
    final RoundingMode mode;

    public MathContext(int precision) {
        this(precision, RoundingMode.HALF_UP);
    }

    public MathContext(int precision, RoundingMode mode) {
        this.precision = checked(precision);
        this.mode = Objects.requireNonNull(mode, "null RoundingMode");
    }

    /** Reads what toString writes. */
    public MathContext(String text) {
        int split = Objects.requireNonNull(text, "null String").indexOf(MODE);
        if (split < 0 || !text.startsWith(PRECISION)) throw new IllegalArgumentException("bad string format");
        int digits;
        try {
            digits = Integer.parseInt(text.substring(PRECISION.length(), split));
            mode = RoundingMode.valueOf(text.substring(split + MODE.length()));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException("bad string format");
        }
        precision = checked(digits);
    }

    private static int checked(int precision) {
        if (precision < 0) throw new IllegalArgumentException("Digits < 0");
        return precision;
    }

    public int getPrecision() {
        return precision;
    }

    public RoundingMode getRoundingMode() {
        return mode;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof MathContext context && precision == context.precision && mode == context.mode;
    }

    @Override
    public int hashCode() {
        return 31 * precision + mode.ordinal();
    }

    @Override
    public String toString() {
        return PRECISION + precision + MODE + mode;
    }
}
