import java.util.concurrent.Callable;
import java.util.function.IntSupplier;

@Label("first shop")
public class Shop {
    static int made;

    public Shop() { made++; }

    static int version() { return 1; }

    @Label("first price")
    public int price() { return 10; }

    static IntSupplier discount() { return () -> 1; }

    static Throwable failure() { return new Throwable(); }

    // Nothing after the call has been resolved when the class changes.
    static String around(Callable<?> change) throws Exception {
        change.call();
        try {
            throw new IllegalStateException("old");
        } catch (IllegalStateException e) {
            return e.getMessage() + " frame of " + Long.toString(5_000_000_000L) + " sees version " + version();
        }
    }
}
