// While threads grow a ConcurrentHashMap, no update is lost, each value is computed once, and a reader
// finds every older key exactly once.
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class Main {
    public static void main(String[] args) throws InterruptedException {
        ConcurrentHashMap<Integer, Integer> map = new ConcurrentHashMap<>();
        for (int key = 1; key <= 50; key++) map.put(-key * 64, 0);
        AtomicInteger computed = new AtomicInteger();
        CountDownLatch done = new CountDownLatch(3);
        for (int writer = 0; writer < 3; writer++) {
            new Thread(() -> {
                for (int i = 0; i < 5000; i++) {
                    map.computeIfAbsent(i, key -> computed.incrementAndGet() * 0);
                    map.merge(i % 100, 1, Integer::sum);
                }
                done.countDown();
            }).start();
        }
        boolean steady = true;
        do {
            int seen = 0;
            for (int key : map.keySet()) if (key < 0 && map.containsKey(key)) seen++;
            steady &= seen == 50;
        } while (!done.await(1, TimeUnit.MICROSECONDS));
        int total = 0;
        for (int value : map.values()) total += value;
        System.out.println(steady + " " + map.size() + " " + computed + " " + total);
    }
}
