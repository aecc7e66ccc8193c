// A caller-sensitive method that is called through Method.invoke sees the caller of invoke.
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;

public class Main {
    private static int secret = 7;

    static class Inner {
        static Object caller() throws Exception {
            StackWalker walker = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
            return StackWalker.class.getMethod("getCallerClass").invoke(walker);
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(Class.class.getMethod("forName", String.class).invoke(null, "Main$Inner"));
        System.out.println(MethodHandles.class.getMethod("lookup").invoke(null));
        Field field = Main.class.getDeclaredField("secret");
        System.out.println(Field.class.getMethod("get", Object.class).invoke(field, (Object) null));
        System.out.println(Inner.caller());
    }
}
