import java.util.function.Supplier;

public class Racer extends RacerParent {
    static { Main.INITIALISED.incrementAndGet(); }

    public static Object parent() {
        Supplier<Object> supplier = () -> RacerParent.class;
        return supplier.get();
    }
}
