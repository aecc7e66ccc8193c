// JNI at its edges: failures leave the right exception, and odd but legal uses work.
import java.lang.ref.WeakReference;
import java.util.Arrays;

public class Main {
    interface Greeter { int ANSWER = Integer.parseInt("42"); default String greet() { return "default"; } }
    interface Loud extends Greeter { default String greet() { return "loud"; } }
    static class Both implements Greeter, Loud {}
    static class Base { String who() { return "base"; } private String own() { return "base's"; } }
    static class Derived extends Base { String who() { return "derived"; } String own() { return "derived's"; } }
    static class Broken { static int value = 1 / Integer.parseInt("0"); }
    public static class Plugin implements Runnable {
        static native int twice(int n);
        public void run() { System.load(System.getProperty("plugin")); System.out.println("plugin " + twice(4)); }
    }
    static class Loader extends ClassLoader {
        Loader() { super(null); }
        Runnable plugin() throws Exception {
            byte[] bytes = Main.class.getResourceAsStream("Main$Plugin.class").readAllBytes();
            return (Runnable) defineClass(null, bytes, 0, bytes.length).getConstructor().newInstance();
        }
    }

    static boolean flag;
    static native Object probe(int which, Object argument);
    static native boolean wideBoolean();
    static native byte wideByte();
    static synchronized native boolean holds();
    static native int recurse(int depth);
    static native int rebound();
    static native int é_1$(int[][] a, String b);
    static int back(int depth) { return recurse(depth + 1); }
    static void fail() { throw new IllegalStateException("first"); }
    static void collect() { System.gc(); }

    static void show(String name, int which, Object argument) {
        try {
            Object result = probe(which, argument);
            System.out.println(name + ": " + (result instanceof int[] ints ? Arrays.toString(ints) : result));
        } catch (Throwable thrown) {
            System.out.println(name + ": " + thrown + (thrown.getCause() == null ? "" : " from " + thrown.getCause()));
        }
    }

    public static void main(String[] args) throws Exception {
        System.loadLibrary("edges");
        show("most specific default", 0, new Both());
        show("nonvirtual default", 1, new Both());
        show("private is not overridden", 2, new Derived());
        show("interface constant", 3, new Both());
        for (String name : "java.lang.String,[[I,[Lno/Such;,,I,Main$Broken,Main$Broken".split(",")) show("find " + name, 4, name);
        show("throw new", 5, Error.class);
        show("second throw wins", 6, null);
        show("exit unowned", 7, args);
        show("enter", 8, args);
        System.out.println("still held " + Thread.holdsLock(args));
        show("exit", 7, args);
        show("enter null", 8, null);
        show("negative array", 9, null);
        show("huge array", 10, null);
        show("register missing", 11, null);
        show("register not native", 12, null);
        show("register", 13, null);
        System.out.println("registered " + rebound());
        show("unregister", 14, null);
        System.out.println("by name " + rebound());
        show("boolean field", 15, null);
        System.out.println(flag + " " + wideBoolean() + " " + wideByte() + " " + holds() + " " + é_1$(null, null));
        show("utf", 16, null);
        show("reference kinds", 17, args);
        show("two critical sections", 18, new int[] {1, 2, 3});
        show("commit then abort", 19, new int[] {1, 2, 3});
        show("many locals", 20, null);
        for (Class<?> type : new Class<?>[] {int.class, int[].class, Greeter.class, Object.class}) show("superclass", 21, type);
        for (Class<?> type : new Class<?>[] {int[].class, Greeter.class, Class.class, Number.class}) show("allocate", 22, type);
        show("hashCode of an interface", 23, Greeter.class);
        show("new string by constructor", 24, null);
        show("define garbage", 25, null);
        show("attached thread", 26, args);
        System.out.println("free after detach " + probe(8, args) + probe(7, args));
        show("versions", 27, null);
        show("weak", 28, null);
        show("empty regions", 29, "abc");
        show("local survives pending", 30, "kept");
        try {
            recurse(0);
        } catch (StackOverflowError expected) {
            System.out.println("overflow through native frames");
        }
        Runnable first = new Loader().plugin();
        first.run();
        try {
            new Loader().plugin().run();
        } catch (UnsatisfiedLinkError expected) {
            System.out.println("one loader at a time");
        }
        WeakReference<Object> loader = new WeakReference<>(first.getClass().getClassLoader());
        first = null;
        for (int i = 0; i < 3000 && System.getProperty("unloaded") == null; i++) {
            System.gc();
            Thread.sleep(20);
        }
        System.out.println("unloaded " + System.getProperty("unloaded") + " " + loader.get());
    }
}
