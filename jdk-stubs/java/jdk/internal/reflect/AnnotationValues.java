package jdk.internal.reflect;

import java.lang.annotation.Annotation;
import java.lang.annotation.AnnotationFormatError;
import java.lang.annotation.IncompleteAnnotationException;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** What stands behind an annotation, which is a proxy. An element that could not be read holds its exception. */
final class AnnotationValues implements InvocationHandler {
    private final Class<?> type;
    private final Map<String, Object> values;

    private AnnotationValues(Class<?> type, Map<String, Object> values) {
        this.type = type;
        this.values = values;
    }

    static Annotation newAnnotation(Class<?> type, Map<String, Object> values) {
        Class<?>[] interfaces = {type};
        return (Annotation) Proxy.newProxyInstance(type.getClassLoader(), interfaces,
                new AnnotationValues(type, values));
    }

    /** A lambda in a constant gives an annotation type methods that are no elements. */
    static Map<String, Method> elementsOf(Class<?> type) {
        Map<String, Method> elements = new LinkedHashMap<>();
        for (Method method : type.getDeclaredMethods()) {
            if (Modifier.isAbstract(method.getModifiers())) elements.put(method.getName(), method);
        }
        return elements;
    }

    /** Works for any implementation of an annotation type, public or not. */
    static Object valueOf(Annotation annotation, String name) {
        try {
            Method element = annotation.annotationType().getDeclaredMethod(name);
            return NativeMethodAccessorImpl.invoke0(element, annotation, null);
        } catch (NoSuchMethodException | InvocationTargetException failure) {
            throw new AnnotationFormatError("Cannot read " + name + " of " + annotation.annotationType(), failure);
        }
    }

    public Object invoke(Object proxy, Method method, Object[] arguments) {
        if (arguments != null) return proxy == arguments[0] || isEqualTo(arguments[0]);
        return switch (method.getName()) {
            case "annotationType" -> type;
            case "hashCode" -> hash();
            case "toString" -> AnnotationText.of(type, values);
            default -> value(method.getName());
        };
    }

    private Object value(String name) {
        Object value = values.get(name);
        if (value == null) throw new IncompleteAnnotationException(type.asSubclass(Annotation.class), name);
        if (value instanceof RuntimeException failure) throw (RuntimeException) failure.fillInStackTrace();
        if (!value.getClass().isArray()) return value;
        Object copy = Array.newInstance(value.getClass().getComponentType(), Array.getLength(value));
        System.arraycopy(value, 0, copy, 0, Array.getLength(value));
        return copy;
    }

    private boolean isEqualTo(Object other) {
        if (!type.isInstance(other)) return false;
        for (Method element : elementsOf(type).values()) {
            try {
                Object theirs = NativeMethodAccessorImpl.invoke0(element, other, null);
                if (!Objects.deepEquals(values.get(element.getName()), theirs)) return false;
            } catch (InvocationTargetException unreadable) {
                return false;
            }
        }
        return true;
    }

    /** The sum that Annotation.hashCode specifies. */
    private int hash() {
        int sum = 0;
        for (Map.Entry<String, Object> element : values.entrySet()) {
            // A one-element array's hash is 31 more than its element's, and this takes an array of any type.
            int valueHash = Arrays.deepHashCode(new Object[] {element.getValue()}) - 31;
            sum += 127 * element.getKey().hashCode() ^ valueHash;
        }
        return sum;
    }
}
