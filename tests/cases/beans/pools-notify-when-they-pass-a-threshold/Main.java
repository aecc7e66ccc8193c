// A pool's usage threshold notifies once as the pool grows past it, and again after it has fallen below. A collection
// threshold notifies after each collection that leaves the pool above it (Javadoc of MemoryPoolMXBean).
import java.lang.management.*;
import java.util.*;
import java.util.concurrent.*;
import javax.management.NotificationEmitter;
import javax.management.openmbean.CompositeData;

public class Main {
    static final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    static final int THRESHOLD = 20_000_000;
    static List<byte[]> kept = new ArrayList<>();

    static void fill() {
        for (int i = 0; i < 15; i++) kept.add(new byte[1_000_000]);
        for (int i = 0; i < 15_000; i++) kept.add(new byte[1000]);
        System.gc();
    }

    public static void main(String[] args) throws Exception {
        List<MemoryPoolMXBean> pools = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported()).toList();
        System.out.println("pools of the heap that take a threshold: " + pools.size());
        MemoryPoolMXBean pool = pools.get(0);
        ((NotificationEmitter) ManagementFactory.getMemoryMXBean()).addNotificationListener((notification, handback) -> {
            MemoryNotificationInfo info = MemoryNotificationInfo.from((CompositeData) notification.getUserData());
            heard.add(notification.getType() + " in " + info.getPoolName() + ", count " + info.getCount()
                    + ", above " + (info.getUsage().getUsed() >= THRESHOLD));
        }, null, null);

        pool.setUsageThreshold(THRESHOLD);
        System.out.println("exceeded at first " + pool.isUsageThresholdExceeded());
        fill();
        System.out.println(heard.take());
        kept.clear();
        System.gc();
        while (pool.isUsageThresholdExceeded()) Thread.sleep(10);
        fill();
        System.out.println(heard.take());

        pool.setCollectionUsageThreshold(THRESHOLD);
        for (int i = 0; i < 2; i++) {
            System.gc();
            System.out.println(heard.take());
        }
        System.out.println("counts " + pool.getUsageThresholdCount() + " " + pool.getCollectionUsageThresholdCount());
    }
}
