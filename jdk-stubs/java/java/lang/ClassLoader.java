package java.lang;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Objects;
import jdk.internal.loader.Location;
import jdk.internal.reflect.Reflection;
import sun.misc.Launcher;

/**
 * Turns names into classes (JVMS 5.3.2).
 *
 * <p>When code first uses a class, the VM calls {@link #loadClass(String)} on the loader that defined that code. A
 * loader asks its parent before it searches itself, so a class is defined by the loader nearest the root that can see
 * it, and all the loaders below share that one class. The root is the bootstrap loader: part of the VM, and null here.
 *
 * <p>A subclass usually overrides {@link #findClass}, gets the bytes from somewhere, and calls {@link #defineClass}.
 */
public abstract class ClassLoader {
    private final ClassLoader parent;
    private final String name;
    /** How the VM's error messages speak of this loader. */
    private final String nameAndId;
    /** Null unless the loader is parallel capable. The VM locks any other loader before it calls loadClass. */
    private final Object parallelLockMap;
    /** Class names, each followed by its lock. A HashMap would do, but every program would have to load it. */
    private Object[] loadingLocks;
    private int loadingLockCount;
    /** Null until the program sets an assertion status. */
    private volatile AssertionSettings assertions;

    protected ClassLoader() {
        this(null, getSystemClassLoader());
    }

    protected ClassLoader(ClassLoader parent) {
        this(null, parent);
    }

    protected ClassLoader(String name, ClassLoader parent) {
        if (name != null && name.isEmpty()) throw new IllegalArgumentException("name must be non-empty or null");
        this.parent = parent;
        this.name = name;
        String label = name == null ? getClass().getName() : "'".concat(name).concat("'");
        nameAndId = Launcher.isBuiltIn(this) ? label
                : label + " @" + Integer.toHexString(System.identityHashCode(this));
        parallelLockMap = Launcher.isBuiltIn(this) || isParallelCapable(getClass()) ? new Object() : null;
    }

    // Loading

    public Class<?> loadClass(String name) throws ClassNotFoundException {
        return loadClass(name, false);
    }

    /** Parent delegation. The lock keeps two threads from both missing the class and both defining it. */
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        synchronized (getClassLoadingLock(name)) {
            Class<?> found = findLoadedClass(name);
            if (found == null) found = askParent(name);
            if (found == null) found = findClass(name);
            if (resolve) resolveClass(found);
            return found;
        }
    }

    /** The parent's answer, or null if it has none. */
    private Class<?> askParent(String name) {
        // An extension loader with no extensions would only pass the question on, and throw for every class of ours.
        if (parent == null || Launcher.isEmptyExtensionLoader(parent)) {
            Class<?> known = parent == null ? null : parent.findLoadedClass(name);
            return known == null && isBinaryName(name) ? findBootstrapClass(name) : known;
        }
        try {
            return parent.loadClass(name, false);
        } catch (ClassNotFoundException unknownToParent) {
            return null;
        }
    }

    /** Searches this loader's own places, after the parent has failed. */
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        throw new ClassNotFoundException(name);
    }

    /** The class for which the VM has recorded this loader as an initiating loader, or null. */
    protected final Class<?> findLoadedClass(String name) {
        return isBinaryName(name) ? findLoadedClass0(name) : null;
    }

    protected final Class<?> findSystemClass(String name) throws ClassNotFoundException {
        return getSystemClassLoader().loadClass(name);
    }

    /** Has nothing to do: the VM links a class before its first use, as JVMS 5.4 allows. */
    protected final void resolveClass(Class<?> type) {
        if (type == null) throw new NullPointerException();
    }

    // Defining

    @Deprecated
    protected final Class<?> defineClass(byte[] bytes, int offset, int length) {
        return defineClass(null, bytes, offset, length, null);
    }

    protected final Class<?> defineClass(String name, byte[] bytes, int offset, int length) {
        return defineClass(name, bytes, offset, length, null);
    }

    /** Has the VM derive a class from the bytes, with this as its defining loader (JVMS 5.3.5). */
    protected final Class<?> defineClass(String name, byte[] bytes, int offset, int length, ProtectionDomain domain) {
        checkDefinable(name);
        return defineClass1(this, name, bytes, offset, length, domain, null);
    }

    /** The same for URLClassLoader, which can tell -verbose:class where the bytes came from. */
    protected final Class<?> defineClassFrom(Location location, String name, byte[] bytes) {
        checkDefinable(name);
        return defineClass1(this, name, bytes, 0, bytes.length, null, location.path());
    }

    /** The VM checks the name inside the bytes too, since this one may be null. */
    private static void checkDefinable(String name) {
        if (name != null) {
            if (!isBinaryName(name)) throw new NoClassDefFoundError("IllegalName: " + name);
            if (name.startsWith("java.")) {
                throw new SecurityException("Prohibited package name: " + name.substring(0, name.lastIndexOf('.')));
            }
        }
    }

    /** Loaders speak of "java.lang.String": never of the VM's "java/lang/String", nor of arrays, which the VM makes. */
    private static boolean isBinaryName(String name) {
        return name == null || name.indexOf('/') < 0 && !name.startsWith("[");
    }

    // Locking

    /**
     * The whole loader, or one lock for each name if it is parallel capable. Loaders that ask one another, rather than
     * only their parents, need the finer locks: with one lock each, two threads can deadlock.
     */
    protected Object getClassLoadingLock(String className) {
        if (parallelLockMap == null) return this;
        synchronized (parallelLockMap) {
            if (loadingLocks == null || loadingLockCount * 4 > loadingLocks.length) growLoadingLocks();
            int slot = slotOf(className, loadingLocks);
            if (loadingLocks[slot] == null) {
                loadingLocks[slot + 1] = new Object();
                loadingLocks[slot] = className;
                loadingLockCount++;
            }
            return loadingLocks[slot + 1];
        }
    }

    /** The slot that holds the name, or the free one where it belongs. */
    private static int slotOf(Object name, Object[] table) {
        int evenMask = table.length - 2;
        // Generated names have neighbouring hashes; the multiplication scatters them.
        int slot = name.hashCode() * 0x9E3779B9 >>> 7 & evenMask;
        while (table[slot] != null && !table[slot].equals(name)) slot = slot + 2 & evenMask;
        return slot;
    }

    private void growLoadingLocks() {
        Object[] old = loadingLocks;
        Object[] larger = new Object[old == null ? 128 : old.length * 2];
        for (int slot = 0; old != null && slot < old.length; slot += 2) {
            if (old[slot] != null) System.arraycopy(old, slot, larger, slotOf(old[slot], larger), 2);
        }
        loadingLocks = larger;
    }

    /** Called by a loader class's static initializer. It succeeds if the superclass has registered too. */
    protected static boolean registerAsParallelCapable() {
        Class<?> caller = Reflection.getCallerClass();
        return caller.parallelCapable = isParallelCapable(caller.getSuperclass());
    }

    /** The library's own loaders do not register, which would cost every program one more class. */
    private static boolean isParallelCapable(Class<?> type) {
        return type.parallelCapable || type == ClassLoader.class || type == URLClassLoader.class;
    }

    public final boolean isRegisteredAsParallelCapable() {
        return parallelLockMap != null;
    }

    // Resources, which are delegated as classes are

    public URL getResource(String name) {
        Objects.requireNonNull(name);
        URL found = parent == null ? Launcher.bootClassPath().findResource(name) : parent.getResource(name);
        return found != null ? found : findResource(name);
    }

    public Enumeration<URL> getResources(String name) throws IOException {
        Objects.requireNonNull(name);
        ArrayList<URL> found =
                parent == null ? Launcher.bootClassPath().findResources(name)
                        : Collections.list(parent.getResources(name));
        Enumeration<URL> own = findResources(name);
        while (own != null && own.hasMoreElements()) found.add(own.nextElement());
        return Collections.enumeration(found);
    }

    public InputStream getResourceAsStream(String name) {
        URL found = getResource(name);
        try {
            return found == null ? null : found.openStream();
        } catch (IOException unreadable) {
            return null;
        }
    }

    protected URL findResource(String name) {
        return null;
    }

    protected Enumeration<URL> findResources(String name) throws IOException {
        return Collections.enumeration(new ArrayList<>());
    }

    public static URL getSystemResource(String name) {
        return getSystemClassLoader().getResource(name);
    }

    public static Enumeration<URL> getSystemResources(String name) throws IOException {
        return getSystemClassLoader().getResources(name);
    }

    public static InputStream getSystemResourceAsStream(String name) {
        return getSystemClassLoader().getResourceAsStream(name);
    }

    // Assertions, which a class asks about once, as it is initialized

    public synchronized void setDefaultAssertionStatus(boolean enabled) {
        assertionSettings().otherwise = enabled;
    }

    public synchronized void setPackageAssertionStatus(String packageName, boolean enabled) {
        assertionSettings().packages.put(packageName, enabled);
    }

    public synchronized void setClassAssertionStatus(String className, boolean enabled) {
        assertionSettings().classes.put(className, enabled);
    }

    public synchronized void clearAssertionStatus() {
        assertions = null;
        assertionSettings().otherwise = false;
    }

    private AssertionSettings assertionSettings() {
        if (assertions == null) assertions = new AssertionSettings();
        return assertions;
    }

    /** Null if it is for the command line to say. */
    final Boolean assertionStatusOf(String className) {
        return assertions == null ? null : assertions.of(className);
    }

    // The tree of loaders

    public String getName() {
        return name;
    }

    public final ClassLoader getParent() {
        return parent;
    }

    /** The loader of the class path, or the one that {@code -Djava.system.class.loader} names. */
    public static ClassLoader getSystemClassLoader() {
        return Launcher.system;
    }

    /** The extension loader, which stands where later JDKs have their platform loader. */
    public static ClassLoader getPlatformClassLoader() {
        return Launcher.APPLICATION.getParent();
    }

    // The VM's side

    static native Class<?> defineClass1(
            ClassLoader loader, String name, byte[] bytes, int offset, int length, ProtectionDomain domain,
                    String source);

    private final native Class<?> findLoadedClass0(String name);

    /** The bootstrap loader's class of this name, or null. */
    private static native Class<?> findBootstrapClass(String name);
}
