// What the system and a native library can see of the VM: the names of its threads, the signals that they take, and
// the library that exports the invocation functions.
import java.nio.file.Files;
import java.nio.file.Path;

public class Main {
    static native int createdVms(String library);
    static native String signal(int number);

    static void showName() {
        try {
            System.out.print(Files.readString(Path.of("/proc/thread-self/comm")));
        } catch (java.io.IOException e) {
            throw new AssertionError(e);
        }
    }

    static void run(String name, Runnable body) throws InterruptedException {
        Thread thread = new Thread(body, name);
        thread.start();
        thread.join();
    }

    public static void main(String[] args) throws Exception {
        System.loadLibrary("probe");
        run("worker", Main::showName);
        run("a name that is longer than the system takes", Main::showName);
        run("before", () -> { Thread.currentThread().setName("after"); showName(); });
        String process = Files.readString(Path.of("/proc/self/comm"));
        Thread.currentThread().setName("renamed");
        System.out.println("the process keeps its name: " + process.equals(Files.readString(Path.of("/proc/self/comm"))));

        // The script has blocked them all.
        String[] names = {"HUP", "INT", "TERM", "SEGV", "BUS", "PIPE", "XFSZ", "USR1", "PWR"};
        run("signals", () -> {
            for (String name : names) System.out.println(name + " " + signal(new sun.misc.Signal(name).getNumber()));
        });

        System.out.println("by name " + createdVms("libjvm.so"));
        System.out.println("by path " + createdVms(System.getProperty("java.home") + "/lib/server/libjvm.so"));
    }
}
