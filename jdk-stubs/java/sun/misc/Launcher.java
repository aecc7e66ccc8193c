package sun.misc;

import java.net.URLClassLoader;
import jdk.internal.loader.ClassPath;
import jdk.internal.vm.Files;
import jdk.internal.vm.Host;

/**
 * The two loaders that every program starts with.
 *
 * <pre>
 * bootstrap loader (null)    this library, and -Xbootclasspath/a
 *   ExtClassLoader           the jars and folders inside the folders of java.ext.dirs
 *     AppClassLoader         the class path
 * </pre>
 */
public final class Launcher {
    private static final ClassPath EXTENSION_PATH = extensionPath(Host.property("java.ext.dirs"));
    private static final ClassLoader EXTENSION = new ExtClassLoader();
    public static final ClassLoader APPLICATION = new AppClassLoader();
    public static ClassLoader system = APPLICATION;
    private static ClassPath bootClassPath;

    private Launcher() {}

    static final class ExtClassLoader extends URLClassLoader {
        ExtClassLoader() {
            super("ext", EXTENSION_PATH, null);
        }
    }

    static final class AppClassLoader extends URLClassLoader {
        AppClassLoader() {
            super("app", ClassPath.parse(Host.property("java.class.path")), EXTENSION);
        }

        /** The class path stays open for as long as the program runs. */
        @Override
        public void close() {}
    }

    private static ClassPath extensionPath(String folders) {
        ClassPath path = new ClassPath();
        if (folders == null) return path;
        for (String folder : folders.split(String.valueOf(Host.listSeparator()))) {
            String[] names = Files.list(folder);
            for (int i = 0; names != null && i < names.length; i++) path.addFile(folder + "/" + names[i]);
        }
        return path;
    }

    /** Puts an instance of the named class below the application loader, as the system loader. */
    public static void replaceSystemLoader(String name) {
        try {
            Class<?> type = Class.forName(name, false, APPLICATION);
            system = (ClassLoader) type.getDeclaredConstructor(ClassLoader.class).newInstance(APPLICATION);
        } catch (ReflectiveOperationException failure) {
            throw new Error(failure.getMessage(), failure);
        }
    }

    public static boolean isBuiltIn(ClassLoader loader) {
        return loader instanceof AppClassLoader || loader instanceof ExtClassLoader;
    }

    public static boolean isEmptyExtensionLoader(ClassLoader loader) {
        return loader == EXTENSION && EXTENSION_PATH.isEmpty();
    }

    /** Where the bootstrap loader's resources are. Its classes are the VM's business. */
    public static synchronized ClassPath bootClassPath() {
        if (bootClassPath == null) {
            String appended = Host.property("jdk.boot.class.path.append");
            bootClassPath = appended == null || appended.isEmpty() ? new ClassPath() : ClassPath.parse(appended);
        }
        return bootClassPath;
    }
}
