package java.util.concurrent.locks;

import java.util.Objects;
import jdk.internal.misc.Unsafe;
import static jdk.internal.misc.Unsafe.UNSAFE;

/**
 * Stops and restarts threads. Each thread has a permit, which {@code unpark} gives and {@code park} uses up or waits
 * for, so a wake-up that comes too early is not lost. Parking may also end for no reason: always park in a loop.
 */
public class LockSupport {
    private static final long BLOCKER = Unsafe.fieldOffset(Thread.class, "parkBlocker");

    private LockSupport() {}

    public static void unpark(Thread thread) { UNSAFE.unpark(thread); }
    public static void park() { UNSAFE.park(false, 0); }
    public static void park(Object blocker) { parkOn(blocker, false, 0); }
    public static void parkUntil(long deadline) { UNSAFE.park(true, deadline); }
    public static void parkUntil(Object blocker, long deadline) { parkOn(blocker, true, deadline); }

    public static void parkNanos(long nanos) {
        if (nanos > 0) UNSAFE.park(false, nanos);
    }

    public static void parkNanos(Object blocker, long nanos) {
        if (nanos > 0) parkOn(blocker, false, nanos);
    }

    public static Object getBlocker(Thread thread) {
        return UNSAFE.getReferenceVolatile(Objects.requireNonNull(thread), BLOCKER);
    }

    public static void setCurrentBlocker(Object blocker) {
        UNSAFE.putReferenceVolatile(Thread.currentThread(), BLOCKER, blocker);
    }

    /** The blocker is only for a thread dump to show. */
    private static void parkOn(Object blocker, boolean absolute, long time) {
        setCurrentBlocker(blocker);
        UNSAFE.park(absolute, time);
        setCurrentBlocker(null);
    }
}
