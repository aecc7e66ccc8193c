package jdk.internal.reflect;

import java.lang.annotation.Annotation;
import java.lang.annotation.AnnotationFormatError;
import java.lang.annotation.AnnotationTypeMismatchException;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the attributes that hold annotations (JVMS 4.7.16, 4.7.18, 4.7.22), which the VM has not checked. */
public final class AnnotationReader {
    private static final ConstantPool POOL = new ConstantPool();

    private final Class<?> owner;
    private final byte[] bytes;
    private int position;

    private AnnotationReader(Class<?> owner, byte[] bytes) {
        this.owner = owner;
        this.bytes = bytes;
    }

    /** The bytes are null if there is no such attribute. */
    public static Annotation[] annotations(Class<?> owner, byte[] bytes) {
        return bytes == null ? new Annotation[0] : new AnnotationReader(owner, bytes).annotations();
    }

    public static Annotation[][] parameterAnnotations(Class<?> owner, byte[] bytes) {
        AnnotationReader reader = new AnnotationReader(owner, bytes);
        Annotation[][] all = new Annotation[reader.u1()][];
        for (int i = 0; i < all.length; i++) all[i] = reader.annotations();
        return all;
    }

    public static Object defaultValue(Method element, byte[] bytes) {
        Object value = new AnnotationReader(element.getDeclaringClass(), bytes).valueFor(element);
        if (value instanceof TypeNotPresentException missing) throw missing;
        if (value instanceof RuntimeException) throw new AnnotationFormatError("Invalid default: " + element);
        return value;
    }

    private int u1() {
        if (position == bytes.length) throw new AnnotationFormatError("Unexpected end of annotations.");
        return bytes[position++] & 0xFF;
    }

    private int u2() { return u1() << 8 | u1(); }

    private Annotation[] annotations() {
        List<Annotation> found = new ArrayList<>();
        for (int count = u2(); count > 0; count--) {
            // One whose type is missing is left out (JLS 13.5.8).
            if (annotation() instanceof Annotation annotation) found.add(annotation);
        }
        return found.toArray(new Annotation[0]);
    }

    /** An annotation, or the exception that says why there is none. */
    private Object annotation() {
        Object type = typeNamed((String) constant('s'));
        Class<?> known = type instanceof Class<?> loaded && loaded.isAnnotation() ? loaded : null;
        Map<String, Method> elements = known == null ? Map.of() : AnnotationValues.elementsOf(known);
        Map<String, Object> values = new LinkedHashMap<>(defaultsOf(elements));
        for (int count = u2(); count > 0; count--) {
            String name = (String) constant('s');
            Method element = elements.get(name);
            // The value of an element that the type no longer has is read, and dropped.
            if (element == null) value();
            else values.put(name, valueFor(element));
        }
        return known == null ? type : AnnotationValues.newAnnotation(known, values);
    }

    /** The table starts empty, which gives the order in which a JDK prints the elements. */
    private static Map<String, Object> defaultsOf(Map<String, Method> elements) {
        Map<String, Object> defaults = new HashMap<>(0);
        for (Method element : elements.values()) {
            Object value = element.getDefaultValue();
            if (value != null) defaults.put(element.getName(), value);
        }
        return defaults;
    }

    /** A value of the element's type, or the exception to throw when it is asked for. */
    private Object valueFor(Method element) { return converted(value(), element.getReturnType(), element); }

    private static Object converted(Object value, Class<?> wanted, Method element) {
        if (value instanceof RuntimeException || wanted.isInstance(value) || wanted == primitiveOf(value)) return value;
        if (!(value instanceof List<?> parts) || !wanted.isArray()) {
            return new AnnotationTypeMismatchException(element, value.getClass().getName() + "[" + value + "]");
        }
        Object array = Array.newInstance(wanted.getComponentType(), parts.size());
        for (int i = 0; i < parts.size(); i++) {
            Object part = converted(parts.get(i), wanted.getComponentType(), element);
            if (part instanceof RuntimeException) return part;
            Array.set(array, i, part);
        }
        return array;
    }

    private static Class<?> primitiveOf(Object value) {
        if (value instanceof Boolean) return boolean.class;
        if (value instanceof Character) return char.class;
        if (value instanceof Byte) return byte.class;
        if (value instanceof Short) return short.class;
        if (value instanceof Integer) return int.class;
        if (value instanceof Long) return long.class;
        if (value instanceof Float) return float.class;
        return value instanceof Double ? double.class : null;
    }

    /** An element_value. An array is a list, since the file does not say what its type is. */
    private Object value() {
        int tag = u1();
        return switch (tag) {
            case '@' -> annotation();
            case 'c' -> typeNamed((String) constant('s'));
            case 'e' -> enumConstant(typeNamed((String) constant('s')), (String) constant('s'));
            case '[' -> values();
            default -> constant(tag);
        };
    }

    private List<Object> values() {
        List<Object> values = new ArrayList<>();
        for (int count = u2(); count > 0; count--) values.add(value());
        return values;
    }

    private Object constant(int tag) {
        int index = u2();
        try {
            return switch (tag) {
                case 'Z' -> POOL.getIntAt0(owner, index) != 0;
                case 'C' -> (char) POOL.getIntAt0(owner, index);
                case 'B' -> (byte) POOL.getIntAt0(owner, index);
                case 'S' -> (short) POOL.getIntAt0(owner, index);
                case 'I' -> POOL.getIntAt0(owner, index);
                case 'J' -> POOL.getLongAt0(owner, index);
                case 'F' -> POOL.getFloatAt0(owner, index);
                case 'D' -> POOL.getDoubleAt0(owner, index);
                case 's' -> POOL.getUTF8At0(owner, index);
                default -> throw new AnnotationFormatError("Invalid member-value tag in annotation: " + tag);
            };
        } catch (IllegalArgumentException badIndex) {
            throw new AnnotationFormatError(badIndex);
        }
    }

    private Object typeNamed(String descriptor) {
        try {
            return SignatureReader.typeOf(owner, descriptor);
        } catch (TypeNotPresentException missing) {
            return missing;
        } catch (NoClassDefFoundError broken) {
            return new TypeNotPresentException("[unknown]", broken);
        }
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    private static Object enumConstant(Object type, String name) {
        if (!(type instanceof Class<?> known) || !known.isEnum()) return type;
        try {
            return Enum.valueOf((Class) known, name);
        } catch (IllegalArgumentException gone) {
            return new EnumConstantNotPresentException((Class) known, name);
        }
    }
}
