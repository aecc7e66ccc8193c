// What the JNI specification (chapters 4 and 5) says of each function beyond its plain use. Each check is a C function
// that returns a text, or leaves an exception.
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;

public class Main {
    interface Shape { static int sides() { return 4; } int LAZY = note(); long WIDE = 1L << 40; String TEXT = "text"; }
    interface Secretive { private int hidden() { return 1; } }
    static class Base { int shadowed = 1; static int counted = 2; Base() { made++; } int who() { return 1; } }
    static class Derived extends Base implements Shape, Secretive { static int shadowed = 3; int counted = 4; int who() { return 2; } }
    static class Resurrected { static Object kept; @SuppressWarnings("deprecation") protected void finalize() { kept = this; } }
    static class Failing { Failing() { throw new IllegalStateException("in the constructor"); } }
    static class Wordless extends Exception { Wordless(int code) {} }
    static class Element { static { System.out.println("Element is initialized"); } }
    static class Unused { static { System.out.println("Unused is initialized"); } }

    static int made;
    static WeakReference<Object> last;

    static int note() { System.out.println("Shape is initialized"); return 5; }
    static Object make() { Object object = new Object(); last = new WeakReference<>(object); return object; }
    static boolean isFreed() { System.gc(); return last.get() == null; }
    static boolean isResurrected() throws InterruptedException {
        for (int i = 0; i < 6000 && Resurrected.kept == null; i++) { System.gc(); Thread.sleep(10); }
        return Resurrected.kept != null;
    }
    static String units(String text) { return text == null ? "null" : text.chars().mapToObj(Integer::toHexString).toList().toString(); }
    static String small(boolean z, byte b, char c, short s, float f) { return z + " " + b + " " + (int) c + " " + s + " " + f; }
    static String describeThread() {
        Thread thread = Thread.currentThread();
        return units(thread.getName().replaceAll("\\d", "")) + " " + thread.isDaemon() + " " + thread.getThreadGroup().getName()
            + " " + thread.getPriority() + " " + thread.getContextClassLoader() + " " + thread.getState();
    }

    static native String name(int check);
    static native Object run(int check);

    public static void main(String[] args) {
        System.loadLibrary("checks");
        for (int check = 0; name(check) != null; check++) {
            Object result;
            try {
                result = run(check);
            } catch (Throwable thrown) {
                result = "threw " + thrown.getClass().getName();
            }
            System.out.println(name(check) + ": " + (result instanceof ByteBuffer buffer ? buffer + " " + buffer.order() : result));
        }
    }
}
