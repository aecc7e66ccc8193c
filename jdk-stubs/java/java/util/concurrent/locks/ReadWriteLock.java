package java.util.concurrent.locks;

/** A pair of locks: one that readers share, and one that a writer has alone. */
public interface ReadWriteLock {
    Lock readLock();
    Lock writeLock();
}
