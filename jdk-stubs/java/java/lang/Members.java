package java.lang;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Objects;

/** How reflection finds a class's members, its own and those it inherits. */
final class Members {
    private Members() {}

    /** In the order of field resolution: the class, its interfaces, its superclass (JVMS 5.4.3.2). */
    static Field[] publicFields(Class<?> type) {
        ArrayList<Field> found = new ArrayList<>();
        addFields(type, found);
        return found.toArray(new Field[0]);
    }

    private static void addFields(Class<?> type, ArrayList<Field> found) {
        for (; type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields0(true)) {
                if (!found.contains(field)) found.add(field);
            }
            for (Class<?> parent : type.getInterfaces()) addFields(parent, found);
        }
    }

    /** The public methods of this name, or of any if it is null, without those that are overridden. */
    static Method[] publicMethods(Class<?> type, String name) {
        ArrayList<Method> found = new ArrayList<>();
        addMethods(type, type, name, found);
        return found.toArray(new Method[0]);
    }

    private static void addMethods(Class<?> asked, Class<?> type, String name, ArrayList<Method> found) {
        for (Method method : type.getDeclaredMethods0(true)) {
            boolean inherited = type == asked || !type.isInterface() || !Modifier.isStatic(method.getModifiers());
            if (inherited && (name == null || name.equals(method.getName()))) merge(method, found);
        }
        if (type.getSuperclass() != null) addMethods(asked, type.getSuperclass(), name, found);
        for (Class<?> parent : type.getInterfaces()) addMethods(asked, parent, name, found);
    }

    private static void merge(Method method, ArrayList<Method> found) {
        for (int i = found.size() - 1; i >= 0; i--) {
            Method other = found.get(i);
            if (other.getReturnType() != method.getReturnType() || !other.getName().equals(method.getName())) continue;
            if (!Arrays.equals(other.getParameterTypes(), method.getParameterTypes())) continue;
            if (wins(other.getDeclaringClass(), method.getDeclaringClass())) return;
            if (wins(method.getDeclaringClass(), other.getDeclaringClass())) found.remove(i);
        }
        found.add(method);
    }

    /** A class's method hides an interface's, and a subtype's hides its supertype's. */
    private static boolean wins(Class<?> first, Class<?> second) {
        return first.isInterface() == second.isInterface() ? second.isAssignableFrom(first) : second.isInterface();
    }

    static Field field(Field[] fields, String name) throws NoSuchFieldException {
        Objects.requireNonNull(name);
        for (Field field : fields) {
            if (field.getName().equals(name)) return field;
        }
        throw new NoSuchFieldException(name);
    }

    /** Of a method and its bridges, chooses the one with the most specific return type. */
    static Method method(Class<?> type, Method[] methods, String name, Class<?>[] parameters)
            throws NoSuchMethodException {
        Objects.requireNonNull(name);
        Method best = null;
        for (Method method : methods) {
            if (!method.getName().equals(name) || !same(method.getParameterTypes(), parameters)) continue;
            Class<?> result = method.getReturnType();
            if (best == null || best.getReturnType() != result && best.getReturnType().isAssignableFrom(result)) {
                best = method;
            }
        }
        if (best == null) throw missing(type, name, parameters);
        return best;
    }

    static <T> Constructor<T> constructor(Class<T> type, Constructor<T>[] constructors, Class<?>[] parameters)
            throws NoSuchMethodException {
        for (Constructor<T> constructor : constructors) {
            if (same(constructor.getParameterTypes(), parameters)) return constructor;
        }
        throw missing(type, "<init>", parameters);
    }

    private static boolean same(Class<?>[] declared, Class<?>[] asked) {
        return asked == null ? declared.length == 0 : Arrays.equals(declared, asked);
    }

    private static NoSuchMethodException missing(Class<?> type, String name, Class<?>[] parameters) {
        String[] names = new String[parameters == null ? 0 : parameters.length];
        for (int i = 0; i < names.length; i++) names[i] = parameters[i] == null ? "null" : parameters[i].getName();
        return new NoSuchMethodException(type.getName() + "." + name + "(" + String.join(",", names) + ")");
    }
}
