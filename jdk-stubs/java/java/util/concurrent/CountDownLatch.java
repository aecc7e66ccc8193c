package java.util.concurrent;

/** Lets threads wait until a count has fallen to zero. */
public class CountDownLatch {
    private final Object lock = new Object();
    private volatile int count;

    public CountDownLatch(int count) {
        if (count < 0) throw new IllegalArgumentException("count < 0");
        this.count = count;
    }

    public long getCount() { return count; }
    public String toString() { return super.toString() + "[Count = " + count + "]"; }

    public void countDown() {
        synchronized (lock) {
            if (count > 0 && --count == 0) lock.notifyAll();
        }
    }

    public void await() throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
        synchronized (lock) {
            while (count > 0) lock.wait();
        }
    }

    public boolean await(long timeout, TimeUnit unit) throws InterruptedException {
        long nanos = Math.max(unit.toNanos(timeout), 0);
        if (Thread.interrupted()) throw new InterruptedException();
        long start = System.nanoTime();
        synchronized (lock) {
            while (count > 0) {
                long remaining = nanos - (System.nanoTime() - start);
                if (remaining <= 0) return false;
                TimeUnit.NANOSECONDS.timedWait(lock, remaining);
            }
            return true;
        }
    }
}
