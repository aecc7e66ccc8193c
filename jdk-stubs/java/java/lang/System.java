package java.lang;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import jdk.internal.vm.Host;
import jdk.internal.vm.PathSyntax;
import jdk.internal.vm.Text;
import sun.misc.Launcher;

/** The standard streams, properties, environment and clocks. */
public final class System {
    // Final to programs, and set by the natives below (JLS 17.5.4).
    public static final InputStream in = null;
    public static final PrintStream out = null, err = null;

    /** Null until they may change: most programs only read one or two, which the VM can answer. */
    private static Properties properties;
    private static Map<String, String> environment;
    private static String lineSeparator;

    private System() {}

    /** Called by the VM once the main thread exists. */
    private static void initPhase1() {
        lineSeparator = Host.property("line.separator");
        setIn0(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        openOutputs();
    }

    private static void openOutputs() {
        setOut0(new PrintStream(new FileOutputStream(FileDescriptor.out), true));
        setErr0(new PrintStream(new FileOutputStream(FileDescriptor.err), true));
    }

    /** Called by the VM after phase 1, if file.encoding is given. As on JDK 17, the standard streams follow it. */
    private static void initEncoding() {
        String name = Host.property("file.encoding");
        try {
            Text.defaultEncoding = Strings.encoding(Charset.forName(name));
            openOutputs();
        } catch (IllegalArgumentException unknown) {
            err.println("Warning: -Dfile.encoding=" + name + " has no effect: the embedded library has no such charset;"
                    + " run with --jdk HOME to use a JDK's library.");
        }
    }

    /** Called by the VM before it loads the main class. */
    private static void initPhase3() {
        String loader = Host.property("java.system.class.loader");
        if (loader != null) Launcher.replaceSystemLoader(loader);
        Thread.currentThread().setContextClassLoader(ClassLoader.getSystemClassLoader());
    }

    public static void setIn(InputStream stream) {
        setIn0(stream);
    }

    public static void setOut(PrintStream stream) {
        setOut0(stream);
    }

    public static void setErr(PrintStream stream) {
        setErr0(stream);
    }

    private static native void setIn0(InputStream stream);

    private static native void setOut0(PrintStream stream);

    private static native void setErr0(PrintStream stream);

    public static native long currentTimeMillis();

    public static native long nanoTime();

    public static native void arraycopy(Object source, int from, Object destination, int to, int length);

    public static native int identityHashCode(Object object);

    public static String lineSeparator() {
        return lineSeparator;
    }

    public static synchronized String getProperty(String key) {
        checkKey(key);
        return properties == null ? Host.property(key) : properties.getProperty(key);
    }

    public static String getProperty(String key, String otherwise) {
        String value = getProperty(key);
        return value == null ? otherwise : value;
    }

    public static synchronized String setProperty(String key, String value) {
        checkKey(key);
        return (String) getProperties().setProperty(key, value);
    }

    public static synchronized String clearProperty(String key) {
        checkKey(key);
        return (String) getProperties().remove(key);
    }

    public static synchronized Properties getProperties() {
        if (properties == null) {
            Properties initial = new Properties();
            initial.putAll(toMap(Host.properties()));
            properties = initial;
        }
        return properties;
    }

    public static synchronized void setProperties(Properties replacement) {
        properties = replacement;
    }

    private static void checkKey(String key) {
        if (key == null) throw new NullPointerException("key can't be null");
        if (key.isEmpty()) throw new IllegalArgumentException("key can't be empty");
    }

    public static String getenv(String name) {
        String value = getenv().get(Objects.requireNonNull(name));
        if (value != null || !PathSyntax.IS_WINDOWS) return value;
        for (Map.Entry<String, String> variable : getenv().entrySet()) {
            if (variable.getKey().equalsIgnoreCase(name)) return variable.getValue();
        }
        return null;
    }

    public static synchronized Map<String, String> getenv() {
        if (environment == null) environment = Collections.unmodifiableMap(toMap(Host.environment()));
        return environment;
    }

    private static HashMap<String, String> toMap(String[] pairs) {
        HashMap<String, String> map = new HashMap<>();
        for (int i = 0; i < pairs.length; i += 2) map.put(pairs[i], pairs[i + 1]);
        return map;
    }

    public static void exit(int status) {
        Runtime.getRuntime().exit(status);
    }

    public static void runFinalization() {
        Runtime.getRuntime().runFinalization();
    }

    public static void gc() {
        Runtime.getRuntime().gc();
    }
}
