package java.util.concurrent.locks;

import java.util.concurrent.TimeUnit;

/** A lock that is taken and released by calls, so that one can also try, time out or be interrupted. */
public interface Lock {
    void lock();
    void lockInterruptibly() throws InterruptedException;
    boolean tryLock();
    boolean tryLock(long timeout, TimeUnit unit) throws InterruptedException;
    void unlock();
    Condition newCondition();
}
