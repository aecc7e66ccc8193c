import java.lang.reflect.Field;

// Before any method handle is used, Lookup hides some fields from reflection, and Unsafe finds its statics set.
public class Main {
    public static void main(String[] args) throws Exception {
        Class<?> lookup = Class.forName("java.lang.invoke.MethodHandles$Lookup", false, null);
        try {
            System.out.println(lookup.getDeclaredField("allowedModes"));
        } catch (NoSuchFieldException hidden) {
            System.out.println(hidden);
        }
        Field trusted = lookup.getDeclaredField("IMPL_LOOKUP");
        Field instance = sun.misc.Unsafe.class.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        sun.misc.Unsafe unsafe = (sun.misc.Unsafe) instance.get(null);
        System.out.println(unsafe.getObject(unsafe.staticFieldBase(trusted), unsafe.staticFieldOffset(trusted)));
    }
}
