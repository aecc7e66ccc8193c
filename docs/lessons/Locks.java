public class Locks {
    static final Till till = new Till();

    public static void main(String[] args) throws Exception {
        till.ring();
        till.ring();
        Thread guest = new Thread(() -> till.ring(), "guest");
        guest.start();
        guest.join();

        Thread latecomer = new Thread(() -> till.ring(), "latecomer");
        synchronized (till) {
            latecomer.start();
            while (latecomer.getState() != Thread.State.BLOCKED) Thread.sleep(10);
        }
        latecomer.join();
    }
}

class Till {
    synchronized void ring() {}
}
