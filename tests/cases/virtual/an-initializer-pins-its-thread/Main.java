// A virtual thread that sleeps in a <clinit> keeps its carrier, and one that sleeps in a synchronized block does so
// before JDK 24.
public class Main {
    static volatile boolean otherRan;

    static boolean letsAnotherRun() {
        otherRan = false;
        Thread.startVirtualThread(() -> otherRan = true);
        try { Thread.sleep(200); } catch (InterruptedException e) { throw new AssertionError(e); }
        return otherRan;
    }

    static class Holder {
        static final boolean RAN = letsAnotherRun();
    }

    static synchronized boolean locked() {
        return letsAnotherRun();
    }

    public static void main(String[] args) throws Exception {
        Thread.startVirtualThread(() -> System.out.println("in <clinit>, another ran: " + Holder.RAN)).join();
        Thread.startVirtualThread(() -> System.out.println("in synchronized, another ran: " + locked())).join();
        Thread.startVirtualThread(() -> System.out.println("in neither, another ran: " + letsAnotherRun())).join();
    }
}
