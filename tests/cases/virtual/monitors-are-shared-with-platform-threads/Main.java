// Virtual and platform threads exclude and notify one another. A wait ends by notification, time-out or interrupt, and
// gives back every entry of the monitor.
import java.util.*;

public class Main {
    interface Task { void run() throws InterruptedException; }

    static Thread start(boolean virtual, Task task) {
        return (virtual ? Thread.ofVirtual() : Thread.ofPlatform()).start(() -> {
            try { task.run(); } catch (InterruptedException e) { throw new AssertionError(e); }
        });
    }

    static void await(Thread thread, Thread.State state) throws InterruptedException {
        while (thread.getState() != state) Thread.sleep(1);
    }

    static int count, inside, overlaps;

    static synchronized void add(int round) {
        if (++inside > 1) overlaps++;
        if (round % 16 == 0) Thread.yield();
        count++;
        inside--;
    }

    static final class Box {
        private Integer item;

        synchronized void put(int value) throws InterruptedException {
            while (item != null) wait(value % 3);
            item = value;
            notifyAll();
        }

        synchronized int take() throws InterruptedException {
            while (item == null) wait();
            int value = item;
            item = null;
            notifyAll();
            return value;
        }
    }

    public static void main(String[] args) throws Exception {
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < 24; i++) threads.add(start(i % 8 != 0, () -> { for (int round = 0; round < 200; round++) add(round); }));
        for (Thread thread : threads) thread.join();
        System.out.println("count " + count + ", overlaps " + overlaps);

        Box box = new Box();
        long[] sums = new long[6];
        for (int i = 0; i < sums.length; i++) {
            int number = i;
            threads.add(start(i != 0, () -> { for (int value = 0; value < 100; value++) box.put(value); }));
            threads.add(start(i != 1, () -> { for (int value = 0; value < 100; value++) sums[number] += box.take(); }));
        }
        for (Thread thread : threads) thread.join();
        System.out.println("taken " + Arrays.stream(sums).sum());

        Object lock = new Object();
        Thread waiter = start(true, () -> {
            synchronized (lock) {
                synchronized (lock) {
                    lock.wait(20);
                    try {
                        lock.wait();
                    } catch (InterruptedException e) {
                        System.out.println("interrupted in " + e.getStackTrace()[0].getMethodName() + ", flag " + Thread.currentThread().isInterrupted());
                    }
                    lock.wait(1_000_000);
                    System.out.println("notified, flag " + Thread.interrupted());
                }
                System.out.println("still holds it: " + Thread.holdsLock(lock));
            }
            System.out.println("holds it: " + Thread.holdsLock(lock));
            try { lock.wait(); } catch (IllegalMonitorStateException e) { System.out.println(e); }
        });
        await(waiter, Thread.State.WAITING);
        synchronized (lock) {
            waiter.interrupt();
            await(waiter, Thread.State.BLOCKED);
            System.gc();
        }
        await(waiter, Thread.State.TIMED_WAITING);
        synchronized (lock) {
            lock.notify();
            await(waiter, Thread.State.BLOCKED);
            waiter.interrupt();
        }
        waiter.join();
    }
}
