// On JDK 21, -Djdk.tracePinnedThreads prints the frames that hold a monitor while their virtual thread parks.
public class Main {
    static final Object outer = new Object(), inner = new Object();

    static synchronized void nap() {
        try { Thread.sleep(1); } catch (InterruptedException e) { throw new AssertionError(e); }
    }

    static void lockTwice() {
        synchronized (outer) {
            synchronized (inner) {
                nap();
            }
        }
    }

    public static void main(String[] args) throws Exception {
        Thread.startVirtualThread(Main::lockTwice).join();
    }
}
