import java.util.function.IntUnaryOperator;

public class Shop {
    static long takings;
    String special = "tea";
    double[] prices = {1.5};

    static class Tax {
        static int rate = Integer.parseInt("7");

        static int on(int amount) {
            return amount * rate / 100;
        }
    }

    @Override
    public String toString() {
        return "a shop"; // concatenation
    }

    public static void main(String[] args) throws Exception {
        Shop shop = new Shop();
        int tax = Tax.on(200); // steps
        IntUnaryOperator add = amount -> {
            return amount + tax;
        };
        int total = add.applyAsInt(200);
        String line = shop + " takes " + total;
        try {
            shop.refuse(total); // throws
        } catch (IllegalStateException e) {
            total = 0;
        }
        shop.sell(); // fields
        shop.returns(); // methods
        int place = line.indexOf("takes"); // library
        exceptions(shop); // exceptions
        System.out.println(line + ", " + place + ", " + takings);
        Thread doomed = new Thread(() -> shop.refuse(1));
        doomed.setUncaughtExceptionHandler((thread, e) -> System.out.println("uncaught " + e));
        doomed.start();
        doomed.join();
    }

    synchronized void refuse(int amount) {
        throw new IllegalStateException("no " + amount);
    }

    void sell() {
        takings += 3;
        special = special.toUpperCase();
        prices = new double[] {prices[0] * 2};
    }

    float returns() {
        half(widen((byte) -2));
        return named() ? 0.5f : 1;
    }

    static long widen(byte value) { return value; }

    static double half(long value) { return value / 2.0; }

    boolean named() { return special != null; }

    static void exceptions(Shop shop) {
        try {
            try {
                shop.refuse(2);
            } finally {
                takings++;
            }
        } catch (RuntimeException e) {
            shop = null;
        }
        try {
            shop.sell();
        } catch (NullPointerException e) {
            takings++;
        }
        try {
            System.arraycopy(new int[1], 0, new int[1], 0, 2);
        } catch (IndexOutOfBoundsException e) {
            takings++;
        }
    }
}
