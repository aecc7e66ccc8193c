import java.util.concurrent.CountDownLatch;

// Parks a million virtual threads at once, and lets them go. It needs JDK 21 or later.
public class Parked {
    public static void main(String[] args) throws InterruptedException {
        int count = args.length > 0 ? Integer.parseInt(args[0]) : 1_000_000;
        CountDownLatch arrived = new CountDownLatch(count), gate = new CountDownLatch(1);
        Thread[] threads = new Thread[count];
        for (int i = 0; i < count; i++) {
            threads[i] = Thread.startVirtualThread(() -> {
                arrived.countDown();
                try {
                    gate.await();
                } catch (InterruptedException e) {
                    throw new AssertionError(e);
                }
            });
        }
        arrived.await();
        System.gc();
        Runtime runtime = Runtime.getRuntime();
        System.out.println((runtime.totalMemory() - runtime.freeMemory()) / count + " bytes of heap a thread");
        gate.countDown();
        for (Thread thread : threads) thread.join();
    }
}
