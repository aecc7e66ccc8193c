package jdk.internal.io;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import jdk.internal.vm.Files;

/** The files that File.deleteOnExit was called on. They go after the shutdown hooks have run, the last one first. */
public final class DeleteOnExit {
    /** Null until there is a file, and so cheap to ask about. */
    private static LinkedHashSet<String> paths;

    private DeleteOnExit() {}

    public static synchronized void add(String path) {
        if (paths == null) paths = new LinkedHashSet<>();
        paths.add(path);
    }

    public static synchronized void run() {
        if (paths == null) return;
        ArrayList<String> inOrder = new ArrayList<>(paths);
        for (int i = inOrder.size() - 1; i >= 0; i--) Files.delete(inOrder.get(i));
    }
}
