import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

public class Turnstile {
    static final ReentrantLock lock = new ReentrantLock();

    public static void main(String[] args) throws Exception {
        Thread latecomer = new Thread(() -> {
            lock.lock();
            lock.unlock();
        }, "latecomer");
        lock.lock();
        latecomer.start();
        while (latecomer.getState() != Thread.State.WAITING) Thread.sleep(10);
        System.out.println("Threads in the queue: " + lock.getQueueLength());
        System.out.println("Parked on: " + LockSupport.getBlocker(latecomer).getClass().getSuperclass().getSimpleName());
        lock.unlock();
        latecomer.join();
    }
}
