package java.lang.reflect;

import java.lang.annotation.Annotation;
import jdk.internal.reflect.AnnotationReader;
import jdk.internal.reflect.Reflection;

/** A member, which may have annotations, and whose access check can be switched off. */
public class AccessibleObject implements AnnotatedElement {
    boolean override;
    /** Null until they are asked for. */
    private volatile Annotation[] declaredAnnotations;

    AccessibleObject() {}

    /** The attribute's contents, or null. */
    byte[] annotationBytes() {
        return null;
    }

    public Annotation[] getDeclaredAnnotations() {
        if (declaredAnnotations == null) {
            declaredAnnotations = AnnotationReader.annotations(((Member) this).getDeclaringClass(), annotationBytes());
        }
        return declaredAnnotations.clone();
    }

    public Annotation[] getAnnotations() {
        return getDeclaredAnnotations();
    }

    public <A extends Annotation> A getAnnotation(Class<A> type) {
        return getDeclaredAnnotation(type);
    }

    public void setAccessible(boolean accessible) {
        if (accessible && !isOpen()) {
            String opens = "\"opens " + ((Member) this).getDeclaringClass().getPackageName() + "\"";
            throw new InaccessibleObjectException("Unable to make " + (this instanceof Field ? "field " : "") + this
                    + " accessible: module java.base does not " + opens + " to unnamed module");
        }
        override = accessible;
    }

    public static void setAccessible(AccessibleObject[] members, boolean accessible) {
        for (AccessibleObject member : members) member.setAccessible(accessible);
    }

    public final boolean trySetAccessible() {
        return override = isOpen();
    }

    public boolean isAccessible() {
        return override;
    }

    public final boolean canAccess(Object object) {
        Member member = (Member) this;
        Class<?> target = member.getDeclaringClass();
        if (this instanceof Constructor || Modifier.isStatic(member.getModifiers())) {
            if (object != null) throw new IllegalArgumentException("non-null object for " + this);
        } else {
            if (object == null) throw new IllegalArgumentException("null object for " + this);
            if (!target.isInstance(object)) {
                throw new IllegalArgumentException("object is not an instance of " + target.getName());
            }
            target = object.getClass();
        }
        return override || Reflection.mayAccess(Reflection.getCallerClass(), member, target);
    }

    /** The VM relies on the library's private fields, so those stay closed, as java.base's do. */
    private boolean isOpen() {
        Member member = (Member) this;
        Class<?> holder = member.getDeclaringClass();
        String name = holder.getName();
        if (holder.getClassLoader() != null || !name.startsWith("java.") && !name.startsWith("jdk.")) return true;
        return Modifier.isPublic(member.getModifiers() & holder.getModifiers());
    }

    static String keywords(int modifiers) {
        return modifiers == 0 ? "" : Modifier.toString(modifiers) + " ";
    }
}
