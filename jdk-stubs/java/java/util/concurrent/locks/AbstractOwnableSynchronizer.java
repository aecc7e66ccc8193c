package java.util.concurrent.locks;

import java.io.Serializable;

/** Records which thread holds a lock. A thread dump reads this to find deadlocks. */
public abstract class AbstractOwnableSynchronizer implements Serializable {
    private transient Thread exclusiveOwnerThread;

    protected AbstractOwnableSynchronizer() {}

    protected final void setExclusiveOwnerThread(Thread thread) { exclusiveOwnerThread = thread; }
    protected final Thread getExclusiveOwnerThread() { return exclusiveOwnerThread; }
}
