package java.util;

import java.util.function.IntConsumer;
import java.util.function.LongConsumer;

/** The count, sum, least and greatest of the long values that it is given. */
public class LongSummaryStatistics implements LongConsumer, IntConsumer {
    private long count;
    private long sum;
    private long min = Long.MAX_VALUE;
    private long max = Long.MIN_VALUE;

    public LongSummaryStatistics() {}

    public LongSummaryStatistics(long count, long min, long max, long sum) {
        if (count < 0) throw new IllegalArgumentException("Negative count value");
        if (count == 0) return;
        if (min > max) throw new IllegalArgumentException("Minimum greater than maximum");
        this.count = count;
        this.sum = sum;
        this.min = min;
        this.max = max;
    }

    public void accept(int value) { accept((long) value); }

    public void accept(long value) {
        count++;
        sum += value;
        if (value < min) min = value;
        if (value > max) max = value;
    }

    public void combine(LongSummaryStatistics other) {
        count += other.count;
        sum += other.sum;
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
    }

    public final long getSum() { return sum; }
    public final double getAverage() { return count == 0 ? 0 : (double) sum / count; }
    public final long getCount() { return count; }
    public final long getMin() { return min; }
    public final long getMax() { return max; }

    public String toString() {
        String layout = "%s{count=%d, sum=%d, min=%d, average=%f, max=%d}";
        return String.format(layout, getClass().getSimpleName(), count, getSum(), min, getAverage(), max);
    }
}
