package sun.launcher;

import java.io.IOException;
import jdk.internal.vm.Files;
import jdk.internal.vm.Jars;
import jdk.internal.vm.Scope;

/** Finds the main class for the launcher, and says in java's words why a launch cannot go on. */
public final class LauncherHelper {
    private static final int JAR_MODE = 2;

    private LauncherHelper() {}

    /** Loads, without initializing it, the class that {@code what} names, or whose jar it names. Exits on failure. */
    public static Class<?> checkAndLoadMain(boolean printToStderr, int mode, String what) {
        String name = (mode == JAR_MODE ? mainClassOf(what) : what).replace('/', '.');
        try {
            return Class.forName(name, false, ClassLoader.getSystemClassLoader());
        } catch (ClassNotFoundException | NoClassDefFoundError missing) {
            System.err.println("Error: Could not find or load main class " + name + "\nCaused by: " + missing);
            if (missing.getCause() instanceof IOException unreadable) System.err.println("Caused by: " + unreadable);
            Scope.explain(missing);
            throw exit();
        } catch (LinkageError unusable) {
            throw abort("Error: LinkageError occurred while loading main class " + name + "\n\t" + unusable);
        }
    }

    private static String mainClassOf(String path) {
        if (!Files.permits(path, Files.READABLE)) throw abort("Error: Unable to access jarfile " + path);
        String name;
        try {
            // It stays open: the application loader is about to share it.
            name = Jars.attribute(Jars.open(path), "Main-Class");
        } catch (IOException corrupt) {
            throw abort("Error: Invalid or corrupt jarfile " + path + "\nCaused by: " + corrupt.getMessage());
        }
        if (name == null) throw abort("no main manifest attribute, in " + path);
        return name.trim();
    }

    private static Error abort(String message) {
        System.err.println(message);
        return exit();
    }

    private static Error exit() {
        System.exit(1);
        return new InternalError("exit returned");
    }
}
