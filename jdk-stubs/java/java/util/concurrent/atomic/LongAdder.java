package java.util.concurrent.atomic;

/** A sum that many threads add to. */
public class LongAdder extends Number {
    private final AtomicLong sum = new AtomicLong();

    public LongAdder() {}

    public void add(long amount) { sum.getAndAdd(amount); }
    public void increment() { add(1); }
    public void decrement() { add(-1); }
    public long sum() { return sum.get(); }
    public void reset() { sum.set(0); }
    public long sumThenReset() { return sum.getAndSet(0); }

    public int intValue() { return (int) sum(); }
    public long longValue() { return sum(); }
    public float floatValue() { return sum(); }
    public double doubleValue() { return sum(); }
    public String toString() { return String.valueOf(sum()); }
}
