package java.lang;

import java.io.InputStream;
import java.io.Serializable;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericDeclaration;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.net.URL;
import java.util.ArrayList;
import java.util.Arrays;
import jdk.internal.reflect.AnnotationReader;
import jdk.internal.reflect.Annotations;
import jdk.internal.reflect.GenericTypes;
import jdk.internal.reflect.NativeConstructorAccessorImpl;
import jdk.internal.reflect.NativeMethodAccessorImpl;
import jdk.internal.reflect.Reflection;
import jdk.internal.reflect.SignatureReader;

/** The mirror of a class, interface, array type or primitive type. Only the VM makes one. */
public final class Class<T> implements Serializable, GenericDeclaration, Type, AnnotatedElement {
    private static final int SYNTHETIC = 0x1000, ANNOTATION = 0x2000, ENUM = 0x4000;

    private ClassLoader classLoader;
    private Class<?> componentType;
    private transient String name;
    private transient volatile T[] enumConstants;
    private transient volatile Annotation[] declaredAnnotations;
    /** Whether this class of loaders has registered as parallel capable. */
    boolean parallelCapable;

    private Class() {}

    public static Class<?> forName(String name) throws ClassNotFoundException {
        Class<?> caller = Reflection.getCallerClass();
        return forName0(name, true, caller.classLoader, caller);
    }

    public static Class<?> forName(String name, boolean initialize, ClassLoader loader) throws ClassNotFoundException {
        return forName0(name, initialize, loader, null);
    }

    private static native Class<?> forName0(String name, boolean initialize, ClassLoader loader, Class<?> caller)
            throws ClassNotFoundException;

    @SuppressWarnings("unchecked")
    static <T> Class<T> primitive(String name) {
        return (Class<T>) getPrimitiveClass(name);
    }

    private static native Class<?> getPrimitiveClass(String name);

    public String getName() {
        String known = name;
        return known != null ? known : initClassName();
    }

    private native String initClassName();

    public String getTypeName() {
        return componentType == null ? getName() : componentType.getTypeName().concat("[]");
    }

    public String getSimpleName() {
        if (componentType != null) return componentType.getSimpleName().concat("[]");
        if (getEnclosingClass() == null) return getName().substring(getName().lastIndexOf('.') + 1);
        String simple = getSimpleBinaryName0();
        return simple == null ? "" : simple;
    }

    private native String getSimpleBinaryName0();

    public String getCanonicalName() {
        if (isHidden() || getEnclosingMethod0() != null) return null;
        Class<?> outer = componentType != null ? componentType : getDeclaringClass0();
        if (outer == null) return getName();
        String start = outer.getCanonicalName();
        return start == null ? null : start + (componentType != null ? "[]" : "." + getSimpleName());
    }

    public String getPackageName() {
        if (componentType != null) return componentType.getPackageName();
        return isPrimitive() ? "java.lang" : getName().substring(0, Math.max(getName().lastIndexOf('.'), 0));
    }

    public Package getPackage() {
        return isPrimitive() || componentType != null ? null : Package.of(classLoader, getPackageName());
    }

    public String toGenericString() {
        return GenericTypes.describe(this);
    }

    public String toString() {
        return (isInterface() ? "interface " : isPrimitive() ? "" : "class ").concat(getName());
    }

    public ClassLoader getClassLoader() {
        return classLoader;
    }

    public native boolean isInstance(Object object);

    public native boolean isAssignableFrom(Class<?> other);

    @SuppressWarnings("unchecked")
    public T cast(Object object) {
        if (object == null || isInstance(object)) return (T) object;
        throw new ClassCastException("Cannot cast " + object.getClass().getName() + " to " + getName());
    }

    @SuppressWarnings("unchecked")
    public <U> Class<? extends U> asSubclass(Class<U> supertype) {
        if (!supertype.isAssignableFrom(this)) throw new ClassCastException(toString());
        return (Class<? extends U>) this;
    }

    public native int getModifiers();

    public native boolean isInterface();

    public native boolean isArray();

    public native boolean isPrimitive();

    public native boolean isHidden();

    public boolean isAnnotation() {
        return (getModifiers() & ANNOTATION) != 0;
    }

    public boolean isSynthetic() {
        return (getModifiers() & SYNTHETIC) != 0;
    }

    public boolean isEnum() {
        return (getModifiers() & ENUM) != 0 && getSuperclass() == Enum.class;
    }

    public boolean isRecord() {
        return getSuperclass() == Record.class && Modifier.isFinal(getModifiers()) && isRecord0();
    }

    private native boolean isRecord0();

    public RecordComponent[] getRecordComponents() {
        return isRecord() ? getRecordComponents0() : null;
    }

    private native RecordComponent[] getRecordComponents0();

    public boolean isSealed() {
        return getPermittedSubclasses0() != null;
    }

    public Class<?>[] getPermittedSubclasses() {
        return getPermittedSubclasses0();
    }

    private native Class<?>[] getPermittedSubclasses0();

    public native Class<? super T> getSuperclass();

    public Class<?>[] getInterfaces() {
        return getInterfaces0();
    }

    private native Class<?>[] getInterfaces0();

    public TypeVariable<Class<T>>[] getTypeParameters() {
        return SignatureReader.typeParameters(this, getGenericSignature0());
    }

    public Type getGenericSuperclass() {
        String signature = getGenericSignature0();
        return signature == null || isInterface() ? getSuperclass() : SignatureReader.supertypes(this, signature)[0];
    }

    public Type[] getGenericInterfaces() {
        String signature = getGenericSignature0();
        if (signature == null) return getInterfaces();
        Type[] supertypes = SignatureReader.supertypes(this, signature);
        return Arrays.copyOfRange(supertypes, 1, supertypes.length);
    }

    private native String getGenericSignature0();

    public Annotation[] getDeclaredAnnotations() {
        if (declaredAnnotations == null) declaredAnnotations = AnnotationReader.annotations(this, getRawAnnotations());
        return declaredAnnotations.clone();
    }

    public Annotation[] getAnnotations() {
        return Annotations.presentOn(this);
    }

    public <A extends Annotation> A getAnnotation(Class<A> type) {
        return Annotations.find(getAnnotations(), type);
    }

    private native byte[] getRawAnnotations();

    public Class<?> getComponentType() {
        return componentType;
    }

    public Class<?> componentType() {
        return componentType;
    }

    public Class<?> arrayType() {
        return Array.newInstance(this, 0).getClass();
    }

    public Class<?> getDeclaringClass() {
        return getDeclaringClass0();
    }

    private native Class<?> getDeclaringClass0();

    public Class<?> getEnclosingClass() {
        Object[] enclosing = getEnclosingMethod0();
        return enclosing == null ? getDeclaringClass0() : (Class<?>) enclosing[0];
    }

    /** For a local or anonymous class: the class, name and descriptor of the method that holds it. */
    private native Object[] getEnclosingMethod0();

    public Method getEnclosingMethod() {
        return enclosingExecutable() instanceof Method method ? method : null;
    }

    public Constructor<?> getEnclosingConstructor() {
        return enclosingExecutable() instanceof Constructor<?> constructor ? constructor : null;
    }

    private Executable enclosingExecutable() {
        Object[] enclosing = getEnclosingMethod0();
        if (enclosing == null || enclosing[1] == null) return null;
        Class<?> outer = (Class<?>) enclosing[0];
        boolean inConstructor = enclosing[1].equals("<init>");
        for (Executable candidate : inConstructor ? outer.getDeclaredConstructors() : outer.getDeclaredMethods()) {
            StringBuilder descriptor = new StringBuilder("(");
            for (Class<?> parameter : candidate.getParameterTypes()) descriptor.append(parameter.descriptorString());
            descriptor.append(')').append(candidate instanceof Method method ? method.getReturnType().descriptorString()
                    : "V");
            if ((inConstructor || candidate.getName().equals(enclosing[1]))
                    && descriptor.toString().equals(enclosing[2])) {
                return candidate;
            }
        }
        return null;
    }

    /** The type's field descriptor (JVMS 4.3.2). */
    public String descriptorString() {
        if (componentType != null) return "[" + componentType.descriptorString();
        if (isPrimitive()) {
            return this == long.class ? "J" : this == boolean.class ? "Z" : getName().substring(0, 1).toUpperCase();
        }
        // A hidden class's name has a slash before its suffix, and its descriptor a dot.
        return "L" + getName().replace('/', ';').replace('.', '/').replace(';', '.') + ";";
    }

    public boolean isAnonymousClass() {
        return getEnclosingMethod0() != null && getSimpleBinaryName0() == null;
    }

    public boolean isLocalClass() {
        return getEnclosingMethod0() != null && getSimpleBinaryName0() != null;
    }

    public boolean isMemberClass() {
        return getEnclosingMethod0() == null && getDeclaringClass0() != null;
    }

    public Class<?>[] getClasses() {
        ArrayList<Class<?>> found = new ArrayList<>();
        for (Class<?> type = this; type != null; type = type.getSuperclass()) {
            for (Class<?> member : type.getDeclaredClasses0()) {
                if (Modifier.isPublic(member.getModifiers())) found.add(member);
            }
        }
        return found.toArray(new Class<?>[0]);
    }

    public Class<?>[] getDeclaredClasses() {
        return getDeclaredClasses0();
    }

    private native Class<?>[] getDeclaredClasses0();

    public Class<?> getNestHost() {
        return getNestHost0();
    }

    private native Class<?> getNestHost0();

    public Class<?>[] getNestMembers() {
        return getNestMembers0();
    }

    private native Class<?>[] getNestMembers0();

    public boolean isNestmateOf(Class<?> other) {
        return getNestHost() == other.getNestHost();
    }

    public boolean desiredAssertionStatus() {
        Boolean set = classLoader == null ? null : classLoader.assertionStatusOf(getName());
        return set != null ? set : desiredAssertionStatus0(this);
    }

    private static native boolean desiredAssertionStatus0(Class<?> type);

    public T[] getEnumConstants() {
        T[] constants = sharedEnumConstants();
        return constants == null ? null : constants.clone();
    }

    @SuppressWarnings("unchecked")
    T[] sharedEnumConstants() {
        if (enumConstants != null || !isEnum()) return enumConstants;
        try {
            return enumConstants = (T[]) NativeMethodAccessorImpl.invoke0(getDeclaredMethod("values"), null, null);
        } catch (NoSuchMethodException | InvocationTargetException e) {
            return null;
        }
    }

    public Field[] getDeclaredFields() {
        return getDeclaredFields0(false);
    }

    public Field[] getFields() {
        return Members.publicFields(this);
    }

    public Field getDeclaredField(String name) throws NoSuchFieldException {
        return Members.field(getDeclaredFields(), name);
    }

    public Field getField(String name) throws NoSuchFieldException {
        return Members.field(getFields(), name);
    }

    public Method[] getDeclaredMethods() {
        return getDeclaredMethods0(false);
    }

    public Method[] getMethods() {
        return Members.publicMethods(this, null);
    }

    public Method getDeclaredMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return Members.method(this, getDeclaredMethods(), name, parameters);
    }

    public Method getMethod(String name, Class<?>... parameters) throws NoSuchMethodException {
        return Members.method(this, Members.publicMethods(this, name), name, parameters);
    }

    public Constructor<?>[] getDeclaredConstructors() {
        return getDeclaredConstructors0(false);
    }

    public Constructor<?>[] getConstructors() {
        return getDeclaredConstructors0(true);
    }

    public Constructor<T> getDeclaredConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return Members.constructor(this, getDeclaredConstructors0(false), parameters);
    }

    public Constructor<T> getConstructor(Class<?>... parameters) throws NoSuchMethodException {
        return Members.constructor(this, getDeclaredConstructors0(true), parameters);
    }

    native Field[] getDeclaredFields0(boolean publicOnly);

    native Method[] getDeclaredMethods0(boolean publicOnly);

    private native Constructor<T>[] getDeclaredConstructors0(boolean publicOnly);

    /** Unlike Constructor.newInstance, lets what the constructor throws pass as it is, checked or not. */
    public T newInstance() throws InstantiationException, IllegalAccessException {
        try {
            Constructor<T> constructor = getDeclaredConstructor();
            Reflection.checkAccess(Reflection.getCallerClass(), constructor, this);
            return cast(NativeConstructorAccessorImpl.newInstance0(constructor, null));
        } catch (NoSuchMethodException e) {
            throw (InstantiationException) new InstantiationException(getName()).initCause(e);
        } catch (InvocationTargetException e) {
            throw Reflection.<Error>rethrow(e.getCause());
        }
    }

    public URL getResource(String name) {
        String path = resourcePath(name);
        return classLoader == null ? ClassLoader.getSystemResource(path) : classLoader.getResource(path);
    }

    public InputStream getResourceAsStream(String name) {
        String path = resourcePath(name);
        if (classLoader == null) return ClassLoader.getSystemResourceAsStream(path);
        return classLoader.getResourceAsStream(path);
    }

    private String resourcePath(String name) {
        if (name.startsWith("/")) return name.substring(1);
        return getPackageName().isEmpty() ? name : getPackageName().replace('.', '/') + "/" + name;
    }
}
