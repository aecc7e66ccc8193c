package java.lang.invoke;

/** The bootstrap of string concatenation, which the VM links itself. */
public final class StringConcatFactory {
    public static native CallSite makeConcatWithConstants(MethodHandles.Lookup caller, String name, MethodType site,
            String recipe, Object... constants);
}
