package java.util.concurrent.atomic;

import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;
import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

/** A double into which many threads fold values, with one function. */
public class DoubleAccumulator extends Number {
    private final LongAccumulator bits;

    public DoubleAccumulator(DoubleBinaryOperator function, double identity) {
        LongBinaryOperator onBits = (first, second) ->
                doubleToRawLongBits(function.applyAsDouble(longBitsToDouble(first), longBitsToDouble(second)));
        bits = new LongAccumulator(onBits, doubleToRawLongBits(identity));
    }

    public void accumulate(double operand) { bits.accumulate(doubleToRawLongBits(operand)); }
    public double get() { return longBitsToDouble(bits.get()); }
    public void reset() { bits.reset(); }
    public double getThenReset() { return longBitsToDouble(bits.getThenReset()); }

    public int intValue() { return (int) get(); }
    public long longValue() { return (long) get(); }
    public float floatValue() { return (float) get(); }
    public double doubleValue() { return get(); }
    public String toString() { return String.valueOf(get()); }
}
