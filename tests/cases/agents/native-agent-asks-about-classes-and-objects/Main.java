// JVMTI's general functions: classes, members, tags, the heap, raw monitors and properties, with their errors. The agent
// is named by JAVA_TOOL_OPTIONS, sees the first classes load, and has a native method bound through a prefix.
import java.util.List;

public class Main {
    interface Named { int LIMIT = 3; }

    static class Crate<T> implements Named, Cloneable {
        static long made = 7;
        int weight = 12;
        List<T> items;

        <U> int count(List<U> others, long more) {
            int size = others.size();
            return size;
        }
    }

    static native void inspect(Class<?> crate, Class<?> array, Object lambda);
    static native void tag(Object object, long tag);
    static native void walk(Class<?> crate);
    static native void follow();
    static native void awaitFreed();
    static native String waitRaw();

    static int twice(int value) { return wrapped_twice(value) + 1; }
    static native int wrapped_twice(int value);

    public static void main(String[] args) throws Exception {
        System.out.println("property: " + System.getProperty("colour"));
        Crate<String> kept = new Crate<>();
        inspect(Crate.class, int[][].class, (Runnable) () -> {});
        System.out.println("through a prefix: " + twice(20));

        short[] shorts = {4, 5, 6};
        String text = new String("café");
        tag(kept, 1);
        tag(shorts, 2);
        tag(text, 3);
        tag(new Crate<>(), 99);
        awaitFreed();
        kept.items = List.of("one");
        tag(kept.items, 4);
        follow();
        tag(kept.items, 0);
        walk(Crate.class);
        java.lang.ref.Reference.reachabilityFence(List.of(kept, shorts, text));

        Thread waiter = new Thread(() -> System.out.println("raw wait: " + waitRaw() + ", flag " + Thread.interrupted()));
        waiter.start();
        waiter.interrupt();
        waiter.join();
    }
}
