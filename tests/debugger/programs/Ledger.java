public class Ledger {
    static final Object lock = new Object();
    static int calls;

    static String describe(boolean flag, byte small, char letter, long large, float part, double exact, Object thing) {
        int[] list = {1, 2};
        collect(); // variables
        return flag + " " + small + " " + letter + " " + large + " " + part + " " + exact + " " + thing + " " + list[1];
    }

    static void collect() {
        for (int count = 0; count < 300; count++) garbage = new byte[100_000]; // collect
    }

    static byte[] garbage;

    synchronized long post(long amount, String memo) {
        calls++;
        synchronized (lock) {
            amount += 1;
            return check(amount) + memo.length(); // post
        }
    }

    static long check(long amount) {
        return amount; // check
    }

    static synchronized String title() {
        try {
            return "ledger"; // title
        } finally {
            calls += 100;
        }
    }

    static int share(int parts) {
        return 12 / parts;
    }

    static int fail() {
        throw new UnsupportedOperationException();
    }

    public static void main(String[] args) {
        System.out.println(describe(true, (byte) 1, 'a', 1L << 40, 0.5f, 0.25, null));
        Ledger ledger = new Ledger();
        System.out.println(1000 + ledger.post(5, "rent") + " after " + calls + " calls");
        System.out.println(title() + " " + calls);
        System.out.println(Thread.holdsLock(lock) || Thread.holdsLock(ledger) || Thread.holdsLock(Ledger.class));
        System.out.println(share(0)); // share
        Rates.run();
    }
}
