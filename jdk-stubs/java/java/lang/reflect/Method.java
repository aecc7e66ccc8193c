package java.lang.reflect;

import jdk.internal.reflect.AnnotationReader;
import jdk.internal.reflect.NativeMethodAccessorImpl;
import jdk.internal.reflect.Reflection;
import jdk.internal.reflect.SignatureReader;

/** A method, as the VM describes it. */
public final class Method extends Executable {
    private Class<?> clazz, returnType;
    private int slot, modifiers;
    private String name, signature;
    private Class<?>[] parameterTypes, exceptionTypes;
    private byte[] annotations, parameterAnnotations, annotationDefault;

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

    byte[] annotationBytes() {
        return annotations;
    }

    byte[] parameterAnnotationBytes() {
        return parameterAnnotations;
    }

    String signature() {
        return signature;
    }

    public TypeVariable<Method>[] getTypeParameters() {
        return SignatureReader.typeParameters(this, signature);
    }

    public Type getGenericReturnType() {
        return signature == null ? returnType : SignatureReader.methodTypes(this, signature).result();
    }

    public Object getDefaultValue() {
        return annotationDefault == null ? null : AnnotationReader.defaultValue(this, annotationDefault);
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
        return modifierWords() + returnType.getTypeName() + " " + clazz.getTypeName() + "." + name
                + parametersAndExceptions();
    }

    public String toGenericString() {
        return modifierWords() + typeParameterDeclarations() + getGenericReturnType().getTypeName() + " "
                + clazz.getTypeName() + "." + name + genericParametersAndExceptions();
    }

    private String modifierWords() {
        int access = modifiers & Modifier.constructorModifiers();
        int rest = modifiers & Modifier.methodModifiers() ^ access;
        return keywords(access) + (isDefault() ? "default " : "") + keywords(rest);
    }
}
