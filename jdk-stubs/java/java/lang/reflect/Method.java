package java.lang.reflect;

import jdk.internal.reflect.NativeMethodAccessorImpl;
import jdk.internal.reflect.Reflection;

/** A method, as the VM describes it. */
public final class Method extends Executable {
    private Class<?> clazz, returnType;
    private int slot, modifiers;
    private String name;
    private Class<?>[] parameterTypes, exceptionTypes;

    private Method() {}

    public Class<?> getDeclaringClass() {
        return clazz;
    }

    public String getName() {
        return name;
    }

    public int getModifiers() {
        return modifiers;
    }

    public Class<?> getReturnType() {
        return returnType;
    }

    public Class<?>[] getParameterTypes() {
        return parameterTypes.clone();
    }

    public Class<?>[] getExceptionTypes() {
        return exceptionTypes.clone();
    }

    public boolean isBridge() {
        return (modifiers & Modifier.BRIDGE) != 0;
    }

    public boolean isDefault() {
        int kind = modifiers & (Modifier.PUBLIC | Modifier.ABSTRACT | Modifier.STATIC);
        return kind == Modifier.PUBLIC && clazz.isInterface();
    }

    public Object invoke(Object receiver, Object... arguments)
            throws IllegalAccessException, InvocationTargetException {
        if (!override) {
            Class<?> target = Modifier.isStatic(modifiers) ? null : receiver.getClass();
            Reflection.checkAccess(Reflection.getCallerClass(), this, target);
        }
        return NativeMethodAccessorImpl.invoke0(this, receiver, arguments);
    }

    public boolean equals(Object other) {
        return other instanceof Method that && clazz == that.clazz && slot == that.slot;
    }

    public int hashCode() {
        return clazz.getName().hashCode() ^ name.hashCode();
    }

    public String toString() {
        int access = modifiers & Modifier.constructorModifiers();
        int rest = modifiers & Modifier.methodModifiers() ^ access;
        return keywords(access) + (isDefault() ? "default " : "") + keywords(rest) + returnType.getTypeName() + " "
                + clazz.getTypeName() + "." + name + parametersAndExceptions();
    }
}
