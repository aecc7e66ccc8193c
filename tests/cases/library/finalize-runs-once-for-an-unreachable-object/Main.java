// JLS 12.6: finalize runs once, on another thread, and may resurrect its object. What it throws is ignored.
import java.lang.ref.WeakReference;
import java.util.concurrent.CountDownLatch;

@SuppressWarnings({"deprecation", "removal"})
public class Main {
    static final CountDownLatch FINALIZED = new CountDownLatch(1);
    static volatile Main saved;
    static volatile int runs;

    @Override
    protected void finalize() {
        runs++;
        saved = this;
        System.out.println("finalize on " + Thread.currentThread().getName());
        FINALIZED.countDown();
        throw new IllegalStateException("ignored");
    }

    public static void main(String[] args) throws InterruptedException {
        saved = new Main();
        System.gc();
        System.runFinalization();
        System.out.println("while reachable: " + runs);
        saved = null;
        System.gc();
        FINALIZED.await();
        System.runFinalization();
        System.out.println("resurrected: " + (saved != null));
        WeakReference<Main> watch = new WeakReference<>(saved);
        saved = null;
        // The finalizer's thread holds the object until it has left finalize.
        for (int i = 0; i < 6000 && watch.get() != null; i++) {
            System.gc();
            Thread.sleep(10);
        }
        System.runFinalization();
        System.out.println("runs: " + runs + ", gone: " + (watch.get() == null));
    }
}
