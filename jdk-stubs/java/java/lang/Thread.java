package java.lang;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** A thread of execution, which the VM runs on a thread of the operating system. */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1, NORM_PRIORITY = 5, MAX_PRIORITY = 10;

    public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable thrown);
    }

    private static final Object COUNTERS = new Object();
    private static int unnamedCount;
    private static long lastId;
    private static volatile UncaughtExceptionHandler defaultHandler;

    private volatile String name;
    private int priority;
    private boolean daemon;
    private volatile boolean interrupted;
    /** The VM's own thread, while this one is alive. */
    private volatile long eetop;
    /** Set by the VM, to JVMTI's thread state bits. */
    private volatile int threadStatus;
    private final long stackSize, tid;
    private ClassLoader contextClassLoader;
    private Runnable target;
    private boolean started;
    private volatile UncaughtExceptionHandler handler;
    /** Null for a thread that the VM made. That is in the main group, which most programs never load. */
    private final ThreadGroup group;
    /** What LockSupport has parked this thread on, for a thread dump to show. */
    private volatile Object parkBlocker;
    ThreadLocal.Table locals;

    public Thread() {
        this(null, null, nextName());
    }

    public Thread(Runnable target) {
        this(target, nextName());
    }

    public Thread(String name) {
        this(null, null, name);
    }

    public Thread(Runnable target, String name) {
        this(null, target, name, 0);
    }

    public Thread(ThreadGroup group, Runnable target) {
        this(group, target, nextName());
    }

    public Thread(ThreadGroup group, String name) {
        this(group, null, name);
    }

    public Thread(ThreadGroup group, Runnable target, String name) {
        this(group, target, name, 0);
    }

    public Thread(ThreadGroup group, Runnable target, String name, long stackSize) {
        this(group, target, name, stackSize, true);
    }

    public Thread(ThreadGroup group, Runnable target, String name, long stackSize, boolean inheritLocals) {
        if (name == null) throw new NullPointerException("name cannot be null");
        this.name = name;
        this.target = target;
        this.stackSize = stackSize;
        // The main thread is already running when it is constructed, and so is its own parent.
        Thread parent = currentThread();
        started = parent == this;
        this.group = group != null || started ? group : parent.getThreadGroup();
        priority = started ? NORM_PRIORITY : Math.min(parent.priority, this.group.getMaxPriority());
        daemon = parent.daemon;
        contextClassLoader = parent.getContextClassLoader();
        if (inheritLocals && parent.locals != null) locals = parent.locals.inherit();
        synchronized (COUNTERS) {
            tid = ++lastId;
        }
    }

    private static String nextName() {
        synchronized (COUNTERS) {
            return "Thread-".concat(String.valueOf(unnamedCount++));
        }
    }

    public static native Thread currentThread();

    public static native void yield();

    public static native void sleep(long millis) throws InterruptedException;

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(roundUp(millis, nanos, "timeout"));
    }

    static long roundUp(long millis, int nanos, String name) {
        if (millis < 0) throw new IllegalArgumentException(name + " value is negative");
        if (nanos < 0 || nanos > 999_999) throw new IllegalArgumentException("nanosecond timeout value out of range");
        return nanos > 0 && millis < Long.MAX_VALUE ? millis + 1 : millis;
    }

    /** Only a hint, which an interpreter has no use for. */
    public static void onSpinWait() {}

    public static native boolean holdsLock(Object object);

    public synchronized void start() {
        if (started) throw new IllegalThreadStateException();
        start0();
        started = true;
    }

    private native void start0();

    public void run() {
        if (target != null) target.run();
    }

    /** Called by the VM if run threw. */
    private void dispatchUncaughtException(Throwable thrown) {
        UncaughtExceptionHandler own = getUncaughtExceptionHandler();
        if (own != null) own.uncaughtException(this, thrown);
    }

    /** Called by the VM as the thread ends. */
    private void exit() {
        target = null;
        locals = null;
        handler = null;
    }

    public void interrupt() {
        interrupted = true;
        interrupt0();
    }

    private native void interrupt0();

    public boolean isInterrupted() {
        return interrupted;
    }

    public static boolean interrupted() {
        Thread current = currentThread();
        if (!current.interrupted) return false;
        current.interrupted = false;
        return true;
    }

    public final boolean isAlive() {
        return eetop != 0;
    }

    public final void join() throws InterruptedException {
        join(0);
    }

    /** The VM notifies a thread's object when the thread has ended. */
    public final synchronized void join(long millis) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        long start = System.nanoTime();
        for (long left = millis; isAlive(); ) {
            wait(left);
            if (millis == 0) continue;
            left = millis - (System.nanoTime() - start) / 1_000_000;
            if (left <= 0) return;
        }
    }

    public final void join(long millis, int nanos) throws InterruptedException {
        join(roundUp(millis, nanos, "timeout"));
    }

    public State getState() {
        int status = threadStatus;
        if ((status & 0x400) != 0) return State.BLOCKED;
        if ((status & 0x20) != 0) return State.TIMED_WAITING;
        if ((status & 0x10) != 0) return State.WAITING;
        return status == 0 ? State.NEW : (status & 0x2) != 0 ? State.TERMINATED : State.RUNNABLE;
    }

    public final String getName() {
        return name;
    }

    public final void setName(String name) {
        if (name == null) throw new NullPointerException("name cannot be null");
        this.name = name;
    }

    public long getId() {
        return tid;
    }

    public final long threadId() {
        return tid;
    }

    public final boolean isVirtual() {
        return false;
    }

    public final int getPriority() {
        return priority;
    }

    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) throw new IllegalArgumentException();
        ThreadGroup own = getThreadGroup();
        if (own != null) this.priority = Math.min(priority, own.getMaxPriority());
    }

    public final boolean isDaemon() {
        return daemon;
    }

    public final void setDaemon(boolean daemon) {
        if (isAlive()) throw new IllegalThreadStateException();
        this.daemon = daemon;
    }

    public ClassLoader getContextClassLoader() {
        return contextClassLoader;
    }

    public void setContextClassLoader(ClassLoader loader) {
        contextClassLoader = loader;
    }

    public UncaughtExceptionHandler getUncaughtExceptionHandler() {
        UncaughtExceptionHandler own = handler;
        return own != null ? own : getThreadGroup();
    }

    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        this.handler = handler;
    }

    public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
        return defaultHandler;
    }

    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        defaultHandler = handler;
    }

    public StackTraceElement[] getStackTrace() {
        if (this == currentThread()) return new Throwable().getStackTrace();
        StackTraceElement[] trace = isAlive() ? dumpThreads(new Thread[] {this})[0] : null;
        return trace == null ? new StackTraceElement[0] : StackTraceElement.finish(trace);
    }

    public static Map<Thread, StackTraceElement[]> getAllStackTraces() {
        Thread[] threads = getThreads();
        StackTraceElement[][] traces = dumpThreads(threads);
        Map<Thread, StackTraceElement[]> all = new HashMap<>();
        for (int i = 0; i < threads.length; i++) {
            if (traces[i] != null) all.put(threads[i], StackTraceElement.finish(traces[i]));
        }
        return all;
    }

    /** Null once the thread has ended. */
    public final ThreadGroup getThreadGroup() {
        if (started && !isAlive()) return null;
        return group != null ? group : ThreadGroup.MAIN;
    }

    public static int activeCount() {
        return currentThread().getThreadGroup().activeCount();
    }

    public static int enumerate(Thread[] into) {
        return currentThread().getThreadGroup().enumerate(into);
    }

    /** The live threads, the oldest first. */
    static Thread[] all() {
        Thread[] threads = getThreads();
        Arrays.sort(threads, (first, second) -> Long.compare(first.tid, second.tid));
        return threads;
    }

    public static void dumpStack() {
        new Exception("Stack trace").printStackTrace();
    }

    private static native StackTraceElement[][] dumpThreads(Thread[] threads);

    private static native Thread[] getThreads();

    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    public String toString() {
        ThreadGroup own = getThreadGroup();
        return "Thread[" + name + "," + priority + "," + (own == null ? "" : own.getName()) + "]";
    }
}
