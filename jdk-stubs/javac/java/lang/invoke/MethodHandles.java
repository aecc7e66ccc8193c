package java.lang.invoke;

/** Named by the descriptors of bootstrap methods. */
public final class MethodHandles {
    public static final class Lookup {}
}
