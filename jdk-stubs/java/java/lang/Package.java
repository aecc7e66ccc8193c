package java.lang;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import jdk.internal.reflect.PerLoader;

/** The classes of one loader that share a package name. Its annotations are those of its package-info. */
public class Package implements AnnotatedElement {
    private static final PerLoader<String, Package> KNOWN = new PerLoader<>();

    private final ClassLoader loader;
    private final String name;

    private Package(ClassLoader loader, String name) {
        this.loader = loader;
        this.name = name;
    }

    static Package of(ClassLoader loader, String name) {
        return KNOWN.get(loader, name, () -> new Package(loader, name));
    }

    public String getName() { return name; }
    public Annotation[] getAnnotations() { return getDeclaredAnnotations(); }
    public <A extends Annotation> A getAnnotation(Class<A> type) { return getDeclaredAnnotation(type); }

    public Annotation[] getDeclaredAnnotations() {
        try {
            Class<?> info = Class.forName(name.isEmpty() ? "package-info" : name + ".package-info", false, loader);
            if (info.getClassLoader() == loader) return info.getDeclaredAnnotations();
        } catch (ClassNotFoundException none) {
            // The compiler writes that class only for a package that has annotations.
        }
        return new Annotation[0];
    }

    public int hashCode() { return name.hashCode(); }
    public boolean equals(Object other) { return this == other; }
    public String toString() { return "package " + name; }
}
