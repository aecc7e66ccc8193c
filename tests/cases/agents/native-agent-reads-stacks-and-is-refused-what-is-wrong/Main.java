// A JVMTI agent reads stacks and variables, is told of fields that are written, frames that end and exceptions that are
// caught, and gets the specified error for each request that is wrong.
public class Main {
    static double price;

    static native void probe(Thread parked, Thread unstarted, Thread ended);

    static long tally(int count, String label) throws Exception {
        Thread ended = new Thread(), parked = new Thread(Main::rest, "parked");
        parked.setDaemon(true);
        ended.start();
        ended.join();
        parked.start();
        while (parked.getState() != Thread.State.WAITING) Thread.sleep(5);
        probe(parked, new Thread(), ended);
        parked.join();
        price *= 2;
        throw new IllegalStateException(label + count);
    }

    static void rest() {
        while (!Thread.interrupted()) java.util.concurrent.locks.LockSupport.park();
    }

    static synchronized long relay() throws Exception {
        return tally(3, "cups");
    }

    public static void main(String[] args) throws Exception {
        try {
            relay();
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
    }
}
