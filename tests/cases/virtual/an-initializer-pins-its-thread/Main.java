// A virtual thread that sleeps in a <clinit> keeps its carrier, and one that sleeps in a synchronized block does so
// before JDK 24.
public class Main {
    static volatile boolean otherRan;

    static boolean letsAnotherRun(int naps) {
        otherRan = false;
        Thread.startVirtualThread(() -> otherRan = true);
        for (int i = 0; i < naps && !otherRan; i++) {
            try { Thread.sleep(200); } catch (InterruptedException e) { throw new AssertionError(e); }
        }
        return otherRan;
    }

    static class Holder {
        static final boolean RAN = letsAnotherRun(1);
    }

    static synchronized boolean locked() {
        return letsAnotherRun(1);
    }

    public static void main(String[] args) throws Exception {
        Thread.startVirtualThread(() -> System.out.println("in <clinit>, another ran: " + Holder.RAN)).join();
        Thread.startVirtualThread(() -> System.out.println("in synchronized, another ran: " + locked())).join();
        // A nap that is over before the carrier has let go of the thread resumes it ahead of the other.
        Thread.startVirtualThread(() -> System.out.println("in neither, another ran: " + letsAnotherRun(300))).join();
    }
}
