// A monitor is listed under each frame that entered it and under no other, though callers refer to its object and
// take locks of their own. That holds when the methods are hot too. One that the thread waits on is not held.
import java.lang.management.*;

public class Main {
    static class A {}
    static class B {}
    static class C {}
    static final ThreadMXBean BEAN = ManagementFactory.getThreadMXBean();
    static final Object[] LOCKS = {new A(), new B(), new C()};
    static int uses;

    static void outer(Object a, Object b, Object c, boolean shows) {
        synchronized (a) {
            between(a, b, c, shows);
            uses += b.hashCode() + c.hashCode();
        }
    }

    static void between(Object a, Object b, Object c, boolean shows) {
        synchronized (c) { uses++; }
        middle(a, b, c, shows);
        synchronized (b) { uses++; }
    }

    static synchronized void middle(Object a, Object b, Object c, boolean shows) {
        synchronized (b) {
            try { inner(a, c, shows); } finally { uses++; }
        }
    }

    static void inner(Object a, Object c, boolean shows) {
        synchronized (c) {
            synchronized (a) { if (shows) show(Thread.currentThread()); }
        }
    }

    static void show(Thread thread) {
        for (MonitorInfo monitor : BEAN.getThreadInfo(new long[] {thread.getId()}, true, false)[0].getLockedMonitors())
            System.out.println("  " + monitor.getClassName() + " in " + monitor.getLockedStackFrame().getMethodName());
    }

    public static void main(String[] args) throws Exception {
        System.out.println("cold");
        outer(LOCKS[0], LOCKS[1], LOCKS[2], true);
        System.out.println("hot");
        for (int i = 0; i <= 100_000; i++) outer(LOCKS[0], LOCKS[1], LOCKS[2], i == 100_000);

        System.out.println("waiting");
        Thread waiter = new Thread() {
            @Override public void run() {
                synchronized (LOCKS[0]) {
                    synchronized (LOCKS[1]) {
                        try { LOCKS[1].wait(); } catch (InterruptedException expected) {}
                    }
                }
            }
        };
        waiter.start();
        while (waiter.getState() != Thread.State.WAITING) Thread.sleep(5);
        synchronized (LOCKS[1]) { show(waiter); }
        waiter.interrupt();
    }
}
