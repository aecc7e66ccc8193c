// What reflection sees of method handles and lambdas, and who the caller is through a handle.
package p;

import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.function.Supplier;

public class Main {
    interface Probe { Object run() throws Throwable; }
    static class Neighbour { static String shared = "package-private"; }

    static void show(String name, Probe probe) {
        try {
            System.out.println(name + ": " + probe.run());
        } catch (Throwable thrown) {
            System.out.println(name + ": " + thrown + " from " + thrown.getCause());
        }
    }

    static String members(Supplier<?> lambda) {
        Class<?> type = lambda.getClass();
        return Arrays.stream(type.getDeclaredMethods()).map(method -> method.getName()).toList() + " "
            + type.getDeclaredFields().length + " " + type.getDeclaredConstructors().length;
    }

    public static void main(String[] args) {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        show("null handle", () -> { MethodHandle handle = null; return handle.invoke(); });
        show("null var handle", () -> { VarHandle handle = null; return handle.get(); });
        for (String name : new String[] {"invoke", "invokeExact"}) {
            show(name, () -> MethodHandle.class.getMethod(name, Object[].class)
                .invoke(MethodHandles.zero(int.class), (Object) new Object[0]));
        }
        show("caller's package", () -> lookup.findVirtual(Field.class, "get", methodType(Object.class, Object.class))
            .invoke(Neighbour.class.getDeclaredField("shared"), null));
        show("constant lambda", () -> members(() -> 1));
        show("capturing lambda", () -> members(() -> args));
    }
}
