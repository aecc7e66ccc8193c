package java.io;

import java.lang.ref.WeakReference;
import java.util.HashMap;
import jdk.internal.vm.Files;

/**
 * Closes the files that a program has dropped without closing, when it has run out of descriptors. It is public
 * only for java.nio.file.
 */
public final class Abandoned {
    /** The last FileDescriptor that was made for each number. */
    private static final HashMap<Integer, WeakReference<FileDescriptor>> OPEN = new HashMap<>();

    private Abandoned() {}

    public static synchronized FileDescriptor watch(int number) {
        FileDescriptor descriptor = new FileDescriptor(number);
        OPEN.put(number, new WeakReference<>(descriptor));
        return descriptor;
    }

    static synchronized void forget(int number) {
        OPEN.remove(number);
    }

    /** Tells whether there were any. */
    public static synchronized boolean closeAll() {
        System.gc();
        return OPEN.entrySet().removeIf(entry -> {
            if (entry.getValue().get() != null) return false;
            try {
                Files.close(entry.getKey());
            } catch (IOException nobodyToTell) {
                // The number is free all the same.
            }
            return true;
        });
    }
}
