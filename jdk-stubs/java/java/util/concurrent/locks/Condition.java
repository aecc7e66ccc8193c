package java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;

/** What {@code wait} and {@code notify} are to a monitor. A lock may have any number of them. */
public interface Condition {
    void await() throws InterruptedException;
    void awaitUninterruptibly();
    long awaitNanos(long nanos) throws InterruptedException;
    boolean await(long timeout, TimeUnit unit) throws InterruptedException;
    void signal();
    void signalAll();
}
