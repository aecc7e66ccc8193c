// JLS 17.2.2: a notify that has found no waiter many times still wakes the first one, and still throws if the thread does
// not hold the lock, in whichever state that is.
public class Main {
    static volatile boolean isOpen;

    static void signal(Object lock) { lock.notifyAll(); }

    static void signalOften(Object lock) {
        for (int i = 0; i < 40_000; i++) {
            synchronized (lock) { signal(lock); }
        }
    }

    static void signalWithoutTheLock(String state, Object lock) {
        try {
            signal(lock);
            System.out.println(state + ": nothing thrown");
        } catch (IllegalMonitorStateException e) {
            System.out.println(state + ": refused in " + e.getStackTrace()[0].getMethodName());
        } catch (NullPointerException e) {
            System.out.println(state + ": null in " + e.getStackTrace()[0].getMethodName());
        }
    }

    public static void main(String[] args) throws InterruptedException {
        Object lock = new Object();
        signalOften(lock);
        signalWithoutTheLock("never locked", new Object());
        signalWithoutTheLock("released", lock);
        signalWithoutTheLock("no object", null);

        Thread waiter = new Thread(() -> {
            synchronized (lock) {
                try {
                    while (!isOpen) lock.wait();
                } catch (InterruptedException e) {
                    throw new AssertionError(e);
                }
            }
        });
        waiter.start();
        while (waiter.getState() != Thread.State.WAITING) Thread.sleep(1);
        signalWithoutTheLock("waited on", lock);
        isOpen = true;
        synchronized (lock) { signal(lock); }
        waiter.join();
        System.out.println("woken");

        Object held = new Object();
        for (Object each : new Object[] {held, lock}) {
            synchronized (each) {
                Thread other = new Thread(() -> signalWithoutTheLock("another's", each));
                other.start();
                other.join();
            }
        }
    }
}
