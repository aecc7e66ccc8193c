// What is too big for the heap ends in an error that the program can catch, and long arithmetic holds up no collection.
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;

public class Main {
    static void attempt(String name, Supplier<Object> action) {
        try {
            action.get();
            System.out.println(name + ": done");
        } catch (VirtualMachineError e) {
            System.out.println(name + ": too big");
        }
    }

    public static void main(String[] args) throws InterruptedException {
        attempt("shift", () -> BigInteger.ONE.shiftLeft(1 << 30));
        attempt("power", () -> BigInteger.TWO.pow(1 << 30));
        attempt("zeros", () -> new BigDecimal("1e1000000000").toPlainString());
        attempt("backtracking", () -> "ab".repeat(2_000_000).matches("((a)|(b))*"));
        attempt("counts", () -> "a".matches("((a{1000}){1000}){1000}"));

        // This power would take hours.
        BigInteger modulus = BigInteger.ONE.shiftLeft(500_000).subtract(BigInteger.valueOf(3));
        CountDownLatch started = new CountDownLatch(1);
        Thread worker = new Thread(() -> {
            started.countDown();
            modulus.shiftRight(7).modPow(modulus.shiftRight(1), modulus);
        });
        worker.setDaemon(true);
        worker.start();
        started.await();
        for (int i = 0; i < 5; i++) {
            Thread.sleep(20);
            System.gc();
        }
        System.out.println("collected beside the worker: " + worker.isAlive());
    }
}
