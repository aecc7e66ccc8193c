package java.lang.reflect;

import java.lang.annotation.Annotation;
import java.lang.annotation.AnnotationFormatError;
import jdk.internal.reflect.AnnotationReader;
import jdk.internal.reflect.GenericTypes;
import jdk.internal.reflect.SignatureReader;

/** A method or constructor. */
public abstract class Executable extends AccessibleObject implements Member, GenericDeclaration {
    Executable() {}

    public abstract Class<?>[] getParameterTypes();

    public abstract Class<?>[] getExceptionTypes();

    public abstract TypeVariable<?>[] getTypeParameters();

    public abstract String toGenericString();

    /** Null if it has no generic signature. */
    abstract String signature();

    abstract byte[] parameterAnnotationBytes();

    public int getParameterCount() {
        return getParameterTypes().length;
    }

    public boolean isVarArgs() {
        return (getModifiers() & Modifier.VARARGS) != 0;
    }

    public boolean isSynthetic() {
        return (getModifiers() & Modifier.SYNTHETIC) != 0;
    }

    /** A signature leaves out the parameters that the compiler adds. */
    public Type[] getGenericParameterTypes() {
        return signature() == null ? getParameterTypes() : SignatureReader.methodTypes(this, signature()).parameters();
    }

    /** A signature lists exceptions only if one of them is a type variable. */
    public Type[] getGenericExceptionTypes() {
        Type[] generic = signature() == null ? null : SignatureReader.methodTypes(this, signature()).exceptions();
        return generic == null || generic.length == 0 ? getExceptionTypes() : generic;
    }

    /** Their names are there only if javac had -parameters. */
    public Parameter[] getParameters() {
        Parameter[] named;
        try {
            named = getParameters0();
        } catch (IllegalArgumentException badIndex) {
            throw new MalformedParametersException("Invalid constant pool index");
        }
        if (named != null && named.length != getParameterCount()) {
            throw new MalformedParametersException("Wrong number of parameters in MethodParameters attribute");
        }
        if (named != null) return named;
        Parameter[] unnamed = new Parameter[getParameterCount()];
        for (int i = 0; i < unnamed.length; i++) unnamed[i] = new Parameter(null, 0, this, i);
        return unnamed;
    }

    private native Parameter[] getParameters0();

    public Annotation[][] getParameterAnnotations() {
        Annotation[][] all = new Annotation[getParameterCount()][0];
        Class<?> holder = getDeclaringClass();
        if (parameterAnnotationBytes() == null) return all;
        Annotation[][] listed = AnnotationReader.parameterAnnotations(holder, parameterAnnotationBytes());
        if (listed.length == all.length) return listed;
        if (listed.length > all.length || this instanceof Method) {
            throw new AnnotationFormatError("Parameter annotations don't match number of parameters");
        }
        // An enum's name and ordinal, and an outer instance, come first. Where a local class's extras are is not known.
        if (holder.isLocalClass() || holder.isAnonymousClass()) return listed;
        System.arraycopy(listed, 0, all, all.length - listed.length, listed.length);
        return all;
    }

    /** The part of toString that follows the name. */
    String parametersAndExceptions() {
        return describe(GenericTypes.names(getParameterTypes(), ","), getExceptionTypes());
    }

    /** The same for toGenericString. */
    String genericParametersAndExceptions() {
        return describe(withDots(GenericTypes.names(getGenericParameterTypes(), ",")), getGenericExceptionTypes());
    }

    /** Writes the last parameter's brackets as dots if it takes any number of arguments. */
    String withDots(String types) {
        return isVarArgs() && types.endsWith("[]") ? types.substring(0, types.length() - 2) + "..." : types;
    }

    private static String describe(String parameters, Type[] thrown) {
        return "(" + parameters + (thrown.length == 0 ? ")" : ") throws " + GenericTypes.names(thrown, ","));
    }

    String typeParameterDeclarations() {
        String declarations = GenericTypes.declarations(getTypeParameters());
        return declarations.isEmpty() ? "" : declarations + " ";
    }
}
