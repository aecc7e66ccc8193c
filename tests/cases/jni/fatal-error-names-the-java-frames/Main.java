// FatalError prints its message and the thread's stack, and aborts the process without running its hooks.
public class Main {
    static native void fail();

    public static void main(String[] args) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        System.loadLibrary("fatal");
        fail();
    }
}
