import java.util.concurrent.Callable;
import java.util.function.IntSupplier;

// The methods are in another order, and the constants have other numbers.
@Label("second shop")
public class Shop {
    static int made;

    static String around(Callable<?> change) throws Exception {
        return "new frame of " + 2.5 + " sees version " + version();
    }

    static Throwable failure() {
        return new Error("later");
    }

    static IntSupplier discount() { return () -> 2; }

    @Label("second price")
    public int price() { return 20; }

    static int version() { return 2; }

    public Shop() { made += 100; }
}
