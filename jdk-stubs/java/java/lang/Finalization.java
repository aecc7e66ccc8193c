package java.lang;

/** Lets java.lang.ref.Finalizer call Object.finalize, which is protected, from this package. */
public final class Finalization {
    private Finalization() {}

    public static void run(Object object) {
        try {
            object.finalize();
        } catch (Throwable ignored) {
            // JLS 12.6: the exception ends that object's finalization, and nothing else.
        }
    }
}
