package java.util;

import java.util.function.DoubleConsumer;

/** The count, sum, least and greatest of the double values that it is given. */
public class DoubleSummaryStatistics implements DoubleConsumer {
    private long count;
    private double sum;
    /** By how much rounding has made {@code sum} too large. The next addition takes it off (Kahan's summation). */
    private double excess;
    /** The sum without that correction, which turns an infinity into NaN. */
    private double plainSum;
    private double min = Double.POSITIVE_INFINITY;
    private double max = Double.NEGATIVE_INFINITY;

    public DoubleSummaryStatistics() {}

    public DoubleSummaryStatistics(long count, double min, double max, double sum) {
        if (count < 0) throw new IllegalArgumentException("Negative count value");
        if (count == 0) return;
        if (min > max) throw new IllegalArgumentException("Minimum greater than maximum");
        if (Double.isNaN(min) != Double.isNaN(max) || Double.isNaN(min) != Double.isNaN(sum)) {
            throw new IllegalArgumentException("Some, not all, of the minimum, maximum, or sum is NaN");
        }
        this.count = count;
        this.sum = sum;
        this.plainSum = sum;
        this.min = min;
        this.max = max;
    }

    public void accept(double value) {
        count++;
        plainSum += value;
        add(value);
        min = Math.min(min, value);
        max = Math.max(max, value);
    }

    public void combine(DoubleSummaryStatistics other) {
        count += other.count;
        plainSum += other.plainSum;
        add(other.sum);
        add(-other.excess);
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
    }

    private void add(double value) {
        double wanted = value - excess;
        double rounded = sum + wanted;
        excess = (rounded - sum) - wanted;
        sum = rounded;
    }

    public final double getSum() {
        double corrected = sum - excess;
        return Double.isNaN(corrected) && Double.isInfinite(plainSum) ? plainSum : corrected;
    }

    public final double getAverage() { return count == 0 ? 0 : getSum() / count; }
    public final long getCount() { return count; }
    public final double getMin() { return min; }
    public final double getMax() { return max; }

    public String toString() {
        String layout = "%s{count=%d, sum=%f, min=%f, average=%f, max=%f}";
        return String.format(layout, getClass().getSimpleName(), count, getSum(), min, getAverage(), max);
    }
}
