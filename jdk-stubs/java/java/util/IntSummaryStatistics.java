package java.util;

import java.util.function.IntConsumer;

/** The count, sum, least and greatest of the int values that it is given. */
public class IntSummaryStatistics implements IntConsumer {
    private long count;
    private long sum;
    private int min = Integer.MAX_VALUE;
    private int max = Integer.MIN_VALUE;

    public IntSummaryStatistics() {}

    public IntSummaryStatistics(long count, int min, int max, long sum) {
        if (count < 0) throw new IllegalArgumentException("Negative count value");
        if (count == 0) return;
        if (min > max) throw new IllegalArgumentException("Minimum greater than maximum");
        this.count = count;
        this.sum = sum;
        this.min = min;
        this.max = max;
    }

    public void accept(int value) {
        count++;
        sum += value;
        if (value < min) min = value;
        if (value > max) max = value;
    }

    public void combine(IntSummaryStatistics other) {
        count += other.count;
        sum += other.sum;
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
    }

    public final long getSum() { return sum; }
    public final double getAverage() { return count == 0 ? 0 : (double) sum / count; }
    public final long getCount() { return count; }
    public final int getMin() { return min; }
    public final int getMax() { return max; }

    public String toString() {
        String layout = "%s{count=%d, sum=%d, min=%d, average=%f, max=%d}";
        return String.format(layout, getClass().getSimpleName(), count, getSum(), min, getAverage(), max);
    }
}
