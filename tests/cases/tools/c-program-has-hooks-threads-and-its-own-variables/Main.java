// The invocation interface, from a program that has threads and thread-local variables of its own: its hooks are
// called, any thread may attach or destroy the VM, and no Java code runs once the VM is destroyed.
import java.io.*;

public class Main {
    static String who() {
        System.gc();
        return Thread.currentThread().getName() + (Thread.currentThread().isDaemon() ? ", a daemon" : "");
    }

    static void start(int descriptor) throws Exception {
        OutputStream ticks = new FileOutputStream("/proc/self/fd/" + descriptor);
        Thread daemon = new Thread(() -> {
            try {
                for (; ; Thread.sleep(5)) ticks.write(0);
            } catch (Exception e) {
                e.printStackTrace();
            }
        });
        daemon.setDaemon(true);
        daemon.start();
        Thread main = Thread.currentThread();
        new Thread(() -> {
            while (main.isAlive()) Thread.yield();
            System.out.println("the last thread ends");
        }).start();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("the shutdown hook ran")));
    }
}
