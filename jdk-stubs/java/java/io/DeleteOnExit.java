package java.io;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import jdk.internal.vm.Files;

/** The files that File.deleteOnExit was called on. They go after the shutdown hooks have run, the last one first. */
final class DeleteOnExit {
    private static final LinkedHashSet<String> PATHS = new LinkedHashSet<>();

    static {
        Files.atExit = DeleteOnExit::run;
    }

    private DeleteOnExit() {}

    static synchronized void add(String path) {
        PATHS.add(path);
    }

    private static synchronized void run() {
        ArrayList<String> inOrder = new ArrayList<>(PATHS);
        for (int i = inOrder.size() - 1; i >= 0; i--) Files.delete(inOrder.get(i));
    }
}
