package java.lang.invoke;

/** The bootstraps of lambdas, which the VM links itself. */
public final class LambdaMetafactory {
    public static native CallSite metafactory(MethodHandles.Lookup caller, String name, MethodType site,
            MethodType erased, MethodHandle body, MethodType instantiated);

    public static native CallSite altMetafactory(MethodHandles.Lookup caller, String name, MethodType site,
            Object... arguments);
}
