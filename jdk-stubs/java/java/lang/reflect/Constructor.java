package java.lang.reflect;

import jdk.internal.reflect.NativeConstructorAccessorImpl;
import jdk.internal.reflect.Reflection;
import jdk.internal.reflect.SignatureReader;

/** A constructor, as the VM describes it. */
public final class Constructor<T> extends Executable {
    private Class<T> clazz;
    private int slot, modifiers;
    private Class<?>[] parameterTypes, exceptionTypes;
    private String signature;
    private byte[] annotations, parameterAnnotations;

    private Constructor() {}

    public Class<T> getDeclaringClass() {
        return clazz;
    }

    public String getName() {
        return clazz.getName();
    }

    public int getModifiers() {
        return modifiers;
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

    public TypeVariable<Constructor<T>>[] getTypeParameters() {
        return SignatureReader.typeParameters(this, signature);
    }

    public T newInstance(Object... arguments)
            throws InstantiationException, IllegalAccessException, InvocationTargetException {
        if (!override) Reflection.checkAccess(Reflection.getCallerClass(), this, clazz);
        if ((clazz.getModifiers() & Modifier.ENUM) != 0) {
            throw new IllegalArgumentException("Cannot reflectively create enum objects");
        }
        if (Modifier.isAbstract(clazz.getModifiers())) throw new InstantiationException();
        return clazz.cast(NativeConstructorAccessorImpl.newInstance0(this, arguments));
    }

    public boolean equals(Object other) {
        return other instanceof Constructor<?> that && clazz == that.clazz && slot == that.slot;
    }

    public int hashCode() {
        return clazz.getName().hashCode();
    }

    public String toString() {
        return keywords(modifiers & Modifier.constructorModifiers()) + clazz.getTypeName() + parametersAndExceptions();
    }

    public String toGenericString() {
        return keywords(modifiers & Modifier.constructorModifiers()) + typeParameterDeclarations() + clazz.getTypeName()
                + genericParametersAndExceptions();
    }
}
