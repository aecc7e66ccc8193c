package java.util.concurrent.atomic;

/** A sum of doubles that many threads add to. */
public class DoubleAdder extends Number {
    private final DoubleAccumulator sum = new DoubleAccumulator(Double::sum, 0);

    public DoubleAdder() {}

    public void add(double amount) { sum.accumulate(amount); }
    public double sum() { return sum.get(); }
    public void reset() { sum.reset(); }
    public double sumThenReset() { return sum.getThenReset(); }

    public int intValue() { return (int) sum(); }
    public long longValue() { return (long) sum(); }
    public float floatValue() { return (float) sum(); }
    public double doubleValue() { return sum(); }
    public String toString() { return String.valueOf(sum()); }
}
