// Flags that change what a program can observe take effect.
import java.lang.ref.WeakReference;

public class Main {
    static int depth(int levels) {
        return levels == 0 ? new Throwable().getStackTrace().length : depth(levels - 1);
    }

    public static void main(String[] args) {
        switch (args[0]) {
            case "depth" -> System.out.println(depth(2000));
            case "processors" -> System.out.println(Runtime.getRuntime().availableProcessors());
            case "gc" -> {
                WeakReference<Object> weak = new WeakReference<>(new Object());
                System.gc();
                System.out.println(weak.get() == null ? "collected" : "kept");
            }
            case "lines" -> {
                System.out.println("one");
                System.out.printf("two%n");
                new java.io.PrintWriter(System.out, true).println("three");
            }
            default -> {
                Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
                try {
                    System.out.println(new long[1 << 24].length);
                } catch (OutOfMemoryError error) {
                    System.out.println("caught");
                }
            }
        }
    }
}
