package jdk.internal.reflect;

import java.lang.annotation.Annotation;
import java.lang.annotation.Inherited;
import java.lang.annotation.Repeatable;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Which of a declaration's annotations count: by type, through containers, and by inheritance. */
public final class Annotations {
    private Annotations() {}

    public static <A extends Annotation> A find(Annotation[] annotations, Class<A> type) {
        Objects.requireNonNull(type);
        for (Annotation annotation : annotations) {
            if (annotation.annotationType() == type) return type.cast(annotation);
        }
        return null;
    }

    /** Those of the type, and those inside its container if it is repeatable (JLS 9.7.5). */
    @SuppressWarnings("unchecked")
    public static <A extends Annotation> A[] findAll(Annotation[] annotations, Class<A> type) {
        Repeatable repeatable = type.getDeclaredAnnotation(Repeatable.class);
        List<Annotation> found = new ArrayList<>();
        for (Annotation annotation : annotations) {
            if (annotation.annotationType() == type) {
                found.add(annotation);
            } else if (repeatable != null && annotation.annotationType() == repeatable.value()) {
                Collections.addAll(found, (Annotation[]) AnnotationValues.valueOf(annotation, "value"));
            }
        }
        return found.toArray((A[]) Array.newInstance(type, 0));
    }

    public static boolean isInherited(Class<? extends Annotation> type) {
        return type.getDeclaredAnnotation(Inherited.class) != null;
    }

    /** The inherited ones first. A class's own takes the place of an inherited one of its type. */
    public static Annotation[] presentOn(Class<?> type) {
        Map<Class<?>, Annotation> present = new LinkedHashMap<>();
        if (type.getSuperclass() != null) {
            for (Annotation annotation : presentOn(type.getSuperclass())) {
                if (isInherited(annotation.annotationType())) present.put(annotation.annotationType(), annotation);
            }
        }
        for (Annotation annotation : type.getDeclaredAnnotations()) {
            present.put(annotation.annotationType(), annotation);
        }
        return present.values().toArray(new Annotation[0]);
    }
}
