package java.lang;

import java.util.ArrayList;
import java.util.Objects;
import jdk.internal.vm.Files;

/** The end of the VM (JVMS 5.7): hooks run once, side by side, and then the process halts. */
final class Shutdown {
    /** Guards the two fields below. The class's own lock is held for the whole shutdown. */
    private static final Object LOCK = new Object();
    private static ArrayList<Thread> hooks;
    private static boolean begun;

    private Shutdown() {}

    static void add(Thread hook) {
        synchronized (LOCK) {
            if (begun) throw new IllegalStateException("Shutdown in progress");
            if (hook.isAlive()) throw new IllegalArgumentException("Hook already running");
            if (hooks == null) hooks = new ArrayList<>();
            if (hooks.contains(hook)) throw new IllegalArgumentException("Hook previously registered");
            hooks.add(hook);
        }
    }

    static boolean remove(Thread hook) {
        synchronized (LOCK) {
            if (begun) throw new IllegalStateException("Shutdown in progress");
            Objects.requireNonNull(hook);
            return hooks != null && hooks.remove(hook);
        }
    }

    /** Called by the VM when the last thread that is not a daemon has ended. */
    static synchronized void shutdown() {
        synchronized (LOCK) {
            if (begun) return;
            begun = true;
        }
        if (hooks != null) runHooks();
        if (Files.atExit != null) Files.atExit.run();
    }

    /** Called by Runtime.exit, and by the VM on SIGINT and SIGTERM. A second caller waits for ever. */
    static synchronized void exit(int status) {
        shutdown();
        halt0(status);
    }

    private static void runHooks() {
        for (Thread hook : hooks) {
            if (hook.getState() == Thread.State.NEW) hook.start();
        }
        for (Thread hook : hooks) {
            while (hook.isAlive()) {
                try {
                    hook.join();
                } catch (InterruptedException e) {
                    // An interrupt must not cut a hook short.
                }
            }
        }
    }

    static native void halt0(int status);
}
