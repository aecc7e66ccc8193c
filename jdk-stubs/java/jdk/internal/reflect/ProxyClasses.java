package jdk.internal.reflect;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import jdk.internal.misc.Unsafe;
import jdk.internal.vm.Host;

/** Decides what a proxy class is to have, and has the VM write it and define it in the given loader. */
public final class ProxyClasses {
    /** By the names of their interfaces. */
    private static final PerLoader<List<String>, Class<?>> CLASSES = new PerLoader<>();
    /** The package for a loader's proxies of public interfaces, and a class in it that keeps the entry alive. */
    private static final PerLoader<String, Class<?>> FIRST_PUBLIC = new PerLoader<>();
    private static final AtomicInteger CLASSES_MADE = new AtomicInteger();
    private static final AtomicInteger PACKAGES_MADE = new AtomicInteger();
    private static final long HANDLER = Unsafe.fieldOffset(Proxy.class, "h");
    private static final long LOADER_LABEL = Unsafe.fieldOffset(ClassLoader.class, "nameAndId");

    private ProxyClasses() {}

    /** Its method number i calls element i of its static array TARGETS, with the proxy and the boxed arguments. */
    private static native Class<?> define(
            ClassLoader loader, String name, boolean isPublic, Class<?>[] interfaces, Method[] methods);

    /** Runs this very method, whatever overrides it. */
    private static native Object invokeExactly(Method method, Object receiver, Object[] arguments) throws Throwable;

    public static Class<?> of(ClassLoader loader, Class<?>[] interfaces) {
        Class<?> known = CLASSES.find(loader, namesOf(interfaces));
        if (known != null && Arrays.equals(known.getInterfaces(), interfaces)) return known;
        checkInterfaces(loader, interfaces);
        return CLASSES.get(loader, namesOf(interfaces), () -> make(loader, interfaces));
    }

    public static boolean isProxyClass(Class<?> type) {
        return type.getSuperclass() == Proxy.class
                && CLASSES.find(type.getClassLoader(), namesOf(type.getInterfaces())) == type;
    }

    private static List<String> namesOf(Class<?>[] interfaces) {
        List<String> names = new ArrayList<>();
        for (Class<?> type : interfaces) names.add(type.getName());
        return names;
    }

    private static void checkInterfaces(ClassLoader loader, Class<?>[] interfaces) {
        Set<Class<?>> seen = new HashSet<>();
        for (Class<?> type : interfaces) {
            String name = type.getName();
            if (!type.isInterface()) throw new IllegalArgumentException(name + " is not an interface");
            if (type.isSealed()) throw new IllegalArgumentException(name + " is a sealed interface");
            checkVisible(loader, type);
            if (!seen.add(type)) throw new IllegalArgumentException("repeated interface: " + name);
        }
    }

    private static void checkVisible(ClassLoader loader, Class<?> type) {
        try {
            if (type.isPrimitive() || Class.forName(type.getName(), false, loader) == type) return;
        } catch (ClassNotFoundException missing) {
            // That is as bad as finding another class of the name.
        }
        Object label = loader == null ? null : Unsafe.UNSAFE.getReferenceVolatile(loader, LOADER_LABEL);
        throw new IllegalArgumentException(
                type.getName() + " referenced from a method is not visible from class loader: " + label);
    }

    private static Class<?> make(ClassLoader loader, Class<?>[] interfaces) {
        List<Target> targets = targetsFor(loader, interfaces);
        Method[] methods = new Method[targets.size()];
        for (int i = 0; i < methods.length; i++) methods[i] = targets.get(i).method;
        String shared = sharedPackage(loader, interfaces);
        String home = shared != null ? shared : publicPackage(loader);
        String name = (home.isEmpty() ? "" : home + ".") + "$Proxy" + CLASSES_MADE.getAndIncrement();
        Class<?> type = define(loader, name, shared == null, interfaces, methods);
        if (shared == null) FIRST_PUBLIC.get(loader, "", () -> type);
        Host.setField(type.getDeclaredFields()[0], null, targets.toArray(new Target[0]));
        return type;
    }

    /** An interface that is not public can be implemented only in its own package. Null if there is none such. */
    private static String sharedPackage(ClassLoader loader, Class<?>[] interfaces) {
        String shared = null;
        for (Class<?> type : interfaces) {
            if (Modifier.isPublic(type.getModifiers())) continue;
            if (type.getClassLoader() != loader) {
                throw new IllegalArgumentException("non-public interface is not defined by the given loader");
            }
            if (shared != null && !shared.equals(type.getPackageName())) {
                throw new IllegalArgumentException("cannot have non-public interfaces in different packages");
            }
            shared = type.getPackageName();
        }
        return shared;
    }

    private static String publicPackage(ClassLoader loader) {
        Class<?> first = FIRST_PUBLIC.find(loader, "");
        return first != null ? first.getPackageName() : "jdk.proxy" + PACKAGES_MADE.incrementAndGet();
    }

    /** One for each name and descriptor. The handler is given Object's method, or else the first interface's. */
    private static List<Target> targetsFor(ClassLoader loader, Class<?>[] interfaces) {
        List<Method> methods = new ArrayList<>();
        for (Method method : Object.class.getMethods()) {
            if (!Modifier.isFinal(method.getModifiers())) methods.add(method);
        }
        for (Class<?> type : interfaces) Collections.addAll(methods, type.getMethods());
        Map<String, Map<Class<?>, Target>> bySignature = new LinkedHashMap<>();
        for (Method method : methods) {
            if (Modifier.isStatic(method.getModifiers())) continue;
            checkVisible(loader, method.getReturnType());
            for (Class<?> parameter : method.getParameterTypes()) checkVisible(loader, parameter);
            String signature = method.getName() + "(" + GenericTypes.names(method.getParameterTypes(), ",") + ")";
            Map<Class<?>, Target> byResult = bySignature.computeIfAbsent(signature, same -> new LinkedHashMap<>());
            byResult.computeIfAbsent(method.getReturnType(), same -> new Target(method)).declarations.add(method);
        }
        List<Target> targets = new ArrayList<>();
        bySignature.forEach((signature, byResult) -> {
            checkResults(signature, byResult.keySet());
            targets.addAll(byResult.values());
        });
        return targets;
    }

    /** One handler's answer must do for all the methods that differ only in their results. */
    private static void checkResults(String signature, Set<Class<?>> results) {
        for (Class<?> candidate : results) {
            boolean servesAll = true;
            for (Class<?> result : results) servesAll &= result.isAssignableFrom(candidate);
            if (servesAll) return;
        }
        String start = "methods with same signature " + signature + " but incompatible return types: ";
        for (Class<?> result : results) {
            if (result.isPrimitive()) throw new IllegalArgumentException(start + result.getName() + " and others");
        }
        throw new IllegalArgumentException(start + results);
    }

    /** What one method of a proxy class calls. */
    private static final class Target implements BiFunction<Object, Object[], Object> {
        final Method method;
        /** All that the method implements. It may throw only what each of them may. */
        final List<Method> declarations = new ArrayList<>();

        Target(Method method) { this.method = method; }

        public Object apply(Object proxy, Object[] arguments) {
            InvocationHandler handler = (InvocationHandler) Unsafe.UNSAFE.getReferenceVolatile(proxy, HANDLER);
            try {
                return handler.invoke(proxy, method, arguments);
            } catch (RuntimeException | Error unchecked) {
                throw unchecked;
            } catch (Throwable checked) {
                for (Method declaration : declarations) {
                    if (!declares(declaration, checked)) throw new UndeclaredThrowableException(checked);
                }
                throw Reflection.<Error>rethrow(checked);
            }
        }

        private static boolean declares(Method declaration, Throwable thrown) {
            for (Class<?> type : declaration.getExceptionTypes()) {
                if (type.isInstance(thrown)) return true;
            }
            return false;
        }
    }

    /**
     * What {@code Interface.super.method(arguments)} would do, for one of the proxy's interfaces that has the method.
     */
    public static Object invokeDefault(Object proxy, Method method, Object[] arguments) throws Throwable {
        boolean inherited = false;
        for (Class<?> type : proxy.getClass().getInterfaces()) inherited |= List.of(type.getMethods()).contains(method);
        if (!inherited) throw new IllegalArgumentException("Can't invoke method: " + method);
        if (arguments.length != method.getParameterCount()) {
            throw new IllegalArgumentException("array is not of length " + method.getParameterCount());
        }
        return invokeExactly(method, proxy, arguments);
    }
}
