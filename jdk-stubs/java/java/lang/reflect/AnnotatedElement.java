package java.lang.reflect;

import java.lang.annotation.Annotation;
import jdk.internal.reflect.Annotations;

/** A declaration that may have annotations. */
public interface AnnotatedElement {
    <A extends Annotation> A getAnnotation(Class<A> type);
    Annotation[] getAnnotations();
    Annotation[] getDeclaredAnnotations();

    default boolean isAnnotationPresent(Class<? extends Annotation> type) { return getAnnotation(type) != null; }

    default <A extends Annotation> A getDeclaredAnnotation(Class<A> type) {
        return Annotations.find(getDeclaredAnnotations(), type);
    }

    default <A extends Annotation> A[] getDeclaredAnnotationsByType(Class<A> type) {
        return Annotations.findAll(getDeclaredAnnotations(), type);
    }

    default <A extends Annotation> A[] getAnnotationsByType(Class<A> type) {
        A[] own = getDeclaredAnnotationsByType(type);
        if (own.length > 0 || !(this instanceof Class<?> heir) || heir.getSuperclass() == null) return own;
        return Annotations.isInherited(type) ? heir.getSuperclass().getAnnotationsByType(type) : own;
    }
}
