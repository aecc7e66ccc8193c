// A virtual thread's frames are roots of a heap dump whether it is parked or mounted. A thread dump shows a mounted
// one under its carrier, and the dump to a file shows every one with its locks.
import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import javax.management.ObjectName;

public class Main {
    static class Luggage { int weight = 23; }
    static class Seat {}
    static volatile boolean spins, leave;
    static volatile int sink;

    static void travel() {
        Luggage luggage = new Luggage();
        synchronized (luggage) {
            while (!leave) LockSupport.park();
        }
        sink = luggage.weight;
    }

    static final Seat seat = new Seat();

    static void drive() {
        synchronized (seat) {
            for (spins = true; !leave; ) sink++;
        }
    }

    public static void main(String[] args) throws Exception {
        Thread passenger = Thread.ofVirtual().name("passenger").start(Main::travel);
        while (passenger.getState() != Thread.State.WAITING) Thread.sleep(5);
        Thread driver = Thread.ofVirtual().name("driver").start(Main::drive);
        while (!spins) Thread.sleep(5);

        Object dump = ManagementFactory.getPlatformMBeanServer().invoke(new ObjectName("com.sun.management:type=DiagnosticCommand"),
                "threadPrint", new Object[] {new String[0]}, new String[] {String[].class.getName()});
        Files.writeString(Path.of("carriers.txt"), dump.toString().replace("#" + driver.threadId() + "\n", "#DRIVER\n"));
        HotSpotDiagnosticMXBean bean = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        bean.dumpThreads(Path.of("all.txt").toAbsolutePath().toString(), HotSpotDiagnosticMXBean.ThreadDumpFormat.TEXT_PLAIN);
        bean.dumpHeap("heap.hprof", true);
        leave = true;
    }
}
