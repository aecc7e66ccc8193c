package java.lang.runtime;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.TypeDescriptor;

/** The bootstrap of a record's generated methods, which the VM links itself. */
public final class ObjectMethods {
    public static native Object bootstrap(MethodHandles.Lookup caller, String name, TypeDescriptor site,
            Class<?> type, String components, MethodHandle... getters);
}
