import java.lang.management.ManagementFactory;
import java.lang.management.MonitorInfo;

/** A program in a jar. `Many`, which a test writes, has enough code to be worth a file. */
public class Cafe {
    static Number size() { return new Cup(); }

    static synchronized void outer(Object lock) { inner(lock); }

    static void inner(Object lock) {
        synchronized (lock) {
            long[] self = {Thread.currentThread().getId()};
            MonitorInfo[] held = ManagementFactory.getThreadMXBean().getThreadInfo(self, true, false)[0].getLockedMonitors();
            for (MonitorInfo monitor : held) {
                System.out.println(monitor.getClassName() + " in " + monitor.getLockedStackFrame().getMethodName());
            }
        }
    }

    public static void main(String[] args) {
        System.out.println(Many.sum() + " " + size().intValue());
        if (args.length > 0) outer("lock");
    }
}
