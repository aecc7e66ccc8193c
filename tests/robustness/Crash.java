import java.lang.reflect.Field;
import sun.misc.Unsafe;

/** Stores to an address that no process has. */
public class Crash {
    public static void main(String[] args) throws Exception {
        Field instance = Unsafe.class.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        ((Unsafe) instance.get(null)).putLong(8, 1);
    }
}
