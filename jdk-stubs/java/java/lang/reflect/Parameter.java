package java.lang.reflect;

import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;

/** A parameter of a method or constructor. */
public final class Parameter implements AnnotatedElement {
    private static final int MANDATED = 0x8000;

    /** Null if the class file does not have it. */
    private final String name;
    private final int modifiers;
    private final Executable executable;
    private final int index;

    /** The VM calls this too. */
    Parameter(String name, int modifiers, Executable executable, int index) {
        this.name = name;
        this.modifiers = modifiers;
        this.executable = executable;
        this.index = index;
    }

    public Executable getDeclaringExecutable() { return executable; }
    public boolean isNamePresent() { return name != null; }
    public String getName() { return name != null ? name : "arg" + index; }
    public int getModifiers() { return modifiers; }
    public boolean isImplicit() { return (modifiers & MANDATED) != 0; }
    public boolean isSynthetic() { return (modifiers & Modifier.SYNTHETIC) != 0; }
    public boolean isVarArgs() { return executable.isVarArgs() && index == executable.getParameterCount() - 1; }
    public Class<?> getType() { return executable.getParameterTypes()[index]; }

    /** If the signature leaves out parameters that the compiler added, only their flags can tell which. */
    public Type getParameterizedType() {
        Type[] generic = executable.getGenericParameterTypes();
        if (generic.length == executable.getParameterCount()) return generic[index];
        List<Parameter> written = new ArrayList<>(List.of(executable.getParameters()));
        written.removeIf(parameter -> parameter.isImplicit() || parameter.isSynthetic());
        return written.size() == generic.length && written.contains(this) ? generic[written.indexOf(this)] : getType();
    }

    public <A extends Annotation> A getAnnotation(Class<A> type) { return getDeclaredAnnotation(type); }
    public Annotation[] getAnnotations() { return getDeclaredAnnotations(); }

    public Annotation[] getDeclaredAnnotations() {
        Annotation[][] all = executable.getParameterAnnotations();
        return index < all.length ? all[index] : new Annotation[0];
    }

    public boolean equals(Object other) {
        return other instanceof Parameter that && executable.equals(that.executable) && index == that.index;
    }

    public int hashCode() { return executable.hashCode() ^ index; }

    public String toString() {
        String type = getParameterizedType().getTypeName();
        return AccessibleObject.keywords(modifiers) + (isVarArgs() ? executable.withDots(type) : type) + " "
                + getName();
    }
}
