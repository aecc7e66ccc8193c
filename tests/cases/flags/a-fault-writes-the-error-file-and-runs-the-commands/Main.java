// After a fault the VM writes its report to the file of -XX:ErrorFile, and then runs the commands of
// -XX:OnError in order. In both "%p" is the process id, and "%%" is "%".
import java.lang.reflect.Field;

public class Main {
    public static void main(String[] args) throws Exception {
        Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        field.setAccessible(true);
        ((sun.misc.Unsafe) field.get(null)).putInt(8L, 1);
    }
}
