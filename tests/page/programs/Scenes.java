// Each method is the program of one page.
public class Scenes {
    static Object garbage;

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "loop" -> lockInALoop();
            case "eden" -> allocate();
            case "ages" -> age();
            case "long" -> passTheCaps();
            case "threads" -> printFromTwoThreads();
            default -> contend();
        }
    }

    static class Till {}

    static void lockInALoop() throws Exception {
        Till till = new Till();
        Thread guest = new Thread(() -> {
            synchronized (till) {}
        });
        synchronized (till) {}
        guest.start();
        guest.join();
        for (int i = 0; i < 25; i++) {
            synchronized (till) {
                if (i == 14) System.out.println("inside");
            }
        }
        System.out.println("outside");
    }

    static void allocate() {
        garbage = new byte[20_000];
        garbage = new long[5_000];
    }

    static void age() {
        // What the library made as it booted would crowd the survivor space.
        System.gc();
        keepForAWhile();
        System.gc();
    }

    static void keepForAWhile() {
        Till kept = new Till();
        for (int i = 0; i < 400; i++) garbage = new byte[10_000];
        synchronized (kept) {
            garbage = null;
        }
    }

    static void passTheCaps() {
        for (int i = 0; i < 12_000; i++) {
            System.out.println("one line of a long run");
        }
        int after = 7;
        throw new IllegalStateException("after the caps");
    }

    static void printFromTwoThreads() throws Exception {
        System.out.print("main starts, ");
        Thread other = new Thread(() -> System.out.println("other speaks"), "other");
        other.start();
        other.join();
        System.out.println("main ends");
    }

    static void contend() throws Exception {
        Till till = new Till();
        Thread sleeper = new Thread(() -> {
            synchronized (till) {
                try {
                    till.wait();
                } catch (InterruptedException woken) {}
            }
        }, "sleeper");
        Thread latecomer = new Thread(() -> {
            synchronized (till) {}
        }, "latecomer");
        sleeper.start();
        while (sleeper.getState() != Thread.State.WAITING) Thread.sleep(20);
        synchronized (till) {
            synchronized (till) {
                latecomer.start();
                while (latecomer.getState() != Thread.State.BLOCKED) Thread.sleep(20);
                System.out.println("crowded");
                till.notify();
            }
        }
    }
}
