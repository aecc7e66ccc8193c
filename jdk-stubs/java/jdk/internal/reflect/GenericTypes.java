package jdk.internal.reflect;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Arrays;
import java.util.Objects;
import java.util.StringJoiner;

/** The types that are not classes. Each is equal to any implementation of its interface that has the same parts. */
public final class GenericTypes {
    private GenericTypes() {}

    public static String names(Type[] types, String separator) {
        StringJoiner text = new StringJoiner(separator);
        for (Type type : types) text.add(type.getTypeName());
        return text.toString();
    }

    /** As in {@code <K extends java.lang.Number,V>}, or empty if there are none. */
    public static String declarations(TypeVariable<?>[] variables) {
        StringJoiner text = new StringJoiner(",", "<", ">").setEmptyValue("");
        for (TypeVariable<?> variable : variables) text.add(variable.getName() + extendsClause(variable.getBounds()));
        return text.toString();
    }

    /** What Class.toGenericString gives. */
    public static String describe(Class<?> type) {
        if (type.isArray()) return nameWithParameters(type);
        if (type.isPrimitive()) return type.getName();
        String modifiers = Modifier.toString(type.getModifiers() & Modifier.classModifiers());
        String kind = type.isAnnotation() ? "@interface" : type.isInterface() ? "interface" : type.isEnum() ? "enum"
                : type.isRecord() ? "record" : "class";
        return (modifiers.isEmpty() ? "" : modifiers + " ") + kind + " " + nameWithParameters(type);
    }

    private static String nameWithParameters(Class<?> type) {
        if (type.isArray()) return nameWithParameters(type.getComponentType()) + "[]";
        return type.getName() + declarations(type.getTypeParameters());
    }

    private static String extendsClause(Type[] bounds) {
        return bounds.length == 1 && bounds[0] == Object.class ? "" : " extends " + names(bounds, " & ");
    }

    record Parameterized(Class<?> raw, Type owner, Type[] arguments) implements ParameterizedType {
        public Type getRawType() { return raw; }
        public Type getOwnerType() { return owner; }
        public Type[] getActualTypeArguments() { return arguments.clone(); }
        public int hashCode() { return Arrays.hashCode(arguments) ^ Objects.hashCode(owner) ^ raw.hashCode(); }

        public boolean equals(Object other) {
            return other instanceof ParameterizedType that && raw == that.getRawType()
                    && Objects.equals(owner, that.getOwnerType())
                    && Arrays.equals(arguments, that.getActualTypeArguments());
        }

        public String toString() {
            String name = owner == null ? raw.getName() : owner.getTypeName() + "$" + raw.getSimpleName();
            return arguments.length == 0 ? name : name + "<" + names(arguments, ", ") + ">";
        }
    }

    record ArrayOf(Type component) implements GenericArrayType {
        public Type getGenericComponentType() { return component; }
        public int hashCode() { return component.hashCode(); }
        public String toString() { return component.getTypeName() + "[]"; }

        public boolean equals(Object other) {
            return other instanceof GenericArrayType that && component.equals(that.getGenericComponentType());
        }
    }

    /** The lower bound is null if there is none. */
    record Wildcard(Type upper, Type lower) implements WildcardType {
        public Type[] getUpperBounds() { return new Type[] {upper}; }
        public Type[] getLowerBounds() { return lower == null ? new Type[0] : new Type[] {lower}; }
        public int hashCode() { return Arrays.hashCode(getLowerBounds()) ^ Arrays.hashCode(getUpperBounds()); }

        public String toString() {
            return lower == null ? "?" + extendsClause(getUpperBounds()) : "? super " + lower.getTypeName();
        }

        public boolean equals(Object other) {
            return other instanceof WildcardType that && Arrays.equals(getLowerBounds(), that.getLowerBounds())
                    && Arrays.equals(getUpperBounds(), that.getUpperBounds());
        }
    }

    /** Its bounds are read only when they are asked for, because they may name the variable itself. */
    record Variable<D extends GenericDeclaration>(D declaration, String name, String bounds)
            implements TypeVariable<D> {
        public D getGenericDeclaration() { return declaration; }
        public String getName() { return name; }
        public Type[] getBounds() { return SignatureReader.bounds(declaration, bounds); }
        public String toString() { return name; }
    }
}
