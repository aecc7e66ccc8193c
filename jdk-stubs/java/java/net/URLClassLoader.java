package java.net;

import java.io.Closeable;
import java.io.IOException;
import java.util.Collections;
import java.util.Enumeration;
import jdk.internal.loader.ClassPath;
import jdk.internal.loader.Location;

/** A loader of the classes and resources in a list of folders and jars. It leaves delegation to its superclass. */
public class URLClassLoader extends ClassLoader implements Closeable {
    private final ClassPath path;

    public URLClassLoader(URL[] urls) {
        this(null, urls, getSystemClassLoader());
    }

    public URLClassLoader(URL[] urls, ClassLoader parent) {
        this(null, urls, parent);
    }

    public URLClassLoader(String name, URL[] urls, ClassLoader parent) {
        this(name, new ClassPath(), parent);
        for (URL url : urls) {
            if (url == null) throw new NullPointerException();
            path.addUrl(url);
        }
    }

    /** For the built-in loaders, which start from paths and so spare every program the making of URLs. */
    protected URLClassLoader(String name, ClassPath path, ClassLoader parent) {
        super(name, parent);
        this.path = path;
    }

    public static URLClassLoader newInstance(URL[] urls) {
        return new URLClassLoader(urls);
    }

    public static URLClassLoader newInstance(URL[] urls, ClassLoader parent) {
        return new URLClassLoader(urls, parent);
    }

    /** Defines the class from the first place that has its file: a/b/C.class for a.b.C. */
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        String file = name.replace('.', '/').concat(".class");
        for (Location location = path.after(null); location != null; location = path.after(location)) {
            try {
                byte[] bytes = location.readClassFile(file);
                if (bytes != null) return defineClassFrom(location, name, bytes);
            } catch (IOException unreadable) {
                throw new ClassNotFoundException(name, unreadable);
            }
        }
        throw new ClassNotFoundException(name);
    }

    @Override
    public URL findResource(String name) {
        return path.findResource(name);
    }

    @Override
    public Enumeration<URL> findResources(String name) throws IOException {
        return Collections.enumeration(path.findResources(name));
    }

    protected void addURL(URL url) {
        path.addUrl(url);
    }

    public URL[] getURLs() {
        return path.urls();
    }

    /** Ends the searching. Classes that are loaded already go on working. */
    @Override
    public void close() throws IOException {
        path.close();
    }
}
