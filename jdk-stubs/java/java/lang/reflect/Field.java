package java.lang.reflect;

import jdk.internal.reflect.Reflection;
import jdk.internal.reflect.SignatureReader;
import jdk.internal.vm.Host;

/** A field, as the VM describes it. */
public final class Field extends AccessibleObject implements Member {
    private Class<?> clazz, type;
    private int slot, modifiers;
    private String name, signature;
    private byte[] annotations;
    /** Whether not even setAccessible allows a write: it is final, and static or of a record or a hidden class. */
    private boolean trustedFinal;

    private Field() {}

    public Class<?> getDeclaringClass() {
        return clazz;
    }

    public String getName() {
        return name;
    }

    public int getModifiers() {
        return modifiers;
    }

    public Class<?> getType() {
        return type;
    }

    public Type getGenericType() {
        return signature == null ? type : SignatureReader.typeOf(clazz, signature);
    }

    byte[] annotationBytes() {
        return annotations;
    }

    public boolean isEnumConstant() {
        return (modifiers & Modifier.ENUM) != 0;
    }

    public boolean isSynthetic() {
        return (modifiers & Modifier.SYNTHETIC) != 0;
    }

    public Object get(Object holder) throws IllegalAccessException {
        return read(Reflection.getCallerClass(), holder);
    }

    public boolean getBoolean(Object holder) throws IllegalAccessException {
        return ((boolean[]) widen(read(Reflection.getCallerClass(), holder), boolean.class))[0];
    }

    public byte getByte(Object holder) throws IllegalAccessException {
        return ((byte[]) widen(read(Reflection.getCallerClass(), holder), byte.class))[0];
    }

    public char getChar(Object holder) throws IllegalAccessException {
        return ((char[]) widen(read(Reflection.getCallerClass(), holder), char.class))[0];
    }

    public short getShort(Object holder) throws IllegalAccessException {
        return ((short[]) widen(read(Reflection.getCallerClass(), holder), short.class))[0];
    }

    public int getInt(Object holder) throws IllegalAccessException {
        return ((int[]) widen(read(Reflection.getCallerClass(), holder), int.class))[0];
    }

    public long getLong(Object holder) throws IllegalAccessException {
        return ((long[]) widen(read(Reflection.getCallerClass(), holder), long.class))[0];
    }

    public float getFloat(Object holder) throws IllegalAccessException {
        return ((float[]) widen(read(Reflection.getCallerClass(), holder), float.class))[0];
    }

    public double getDouble(Object holder) throws IllegalAccessException {
        return ((double[]) widen(read(Reflection.getCallerClass(), holder), double.class))[0];
    }

    public void set(Object holder, Object value) throws IllegalAccessException {
        write(Reflection.getCallerClass(), holder, value, false);
    }

    public void setBoolean(Object holder, boolean value) throws IllegalAccessException {
        write(Reflection.getCallerClass(), holder, value, true);
    }

    public void setByte(Object holder, byte value) throws IllegalAccessException {
        write(Reflection.getCallerClass(), holder, value, true);
    }

    public void setChar(Object holder, char value) throws IllegalAccessException {
        write(Reflection.getCallerClass(), holder, value, true);
    }

    public void setShort(Object holder, short value) throws IllegalAccessException {
        write(Reflection.getCallerClass(), holder, value, true);
    }

    public void setInt(Object holder, int value) throws IllegalAccessException {
        write(Reflection.getCallerClass(), holder, value, true);
    }

    public void setLong(Object holder, long value) throws IllegalAccessException {
        write(Reflection.getCallerClass(), holder, value, true);
    }

    public void setFloat(Object holder, float value) throws IllegalAccessException {
        write(Reflection.getCallerClass(), holder, value, true);
    }

    public void setDouble(Object holder, double value) throws IllegalAccessException {
        write(Reflection.getCallerClass(), holder, value, true);
    }

    private Object read(Class<?> caller, Object holder) throws IllegalAccessException {
        check(caller, holder);
        return Host.getField(this, holder);
    }

    /** An array of the wanted type that holds the value: storing into one widens by the same rules. */
    private Object widen(Object value, Class<?> wanted) {
        if (!type.isPrimitive()) throw badConversion(wanted);
        Object cell = Array.newInstance(wanted, 1);
        try {
            Array.set(cell, 0, value);
        } catch (IllegalArgumentException e) {
            throw badConversion(wanted);
        }
        return cell;
    }

    private void write(Class<?> caller, Object holder, Object value, boolean primitive) throws IllegalAccessException {
        check(caller, holder);
        if (primitive && !type.isPrimitive()) throw new IllegalArgumentException(cannotSet(value, true));
        if (Modifier.isFinal(modifiers)) {
            if (trustedFinal || !override) {
                // A refused write is still a use of the field, which initializes its class.
                Host.getField(this, holder);
                throw new IllegalAccessException(cannotSet(value, primitive));
            }
        }
        if (!Host.setField(this, holder, value)) throw new IllegalArgumentException(cannotSet(value, primitive));
    }

    private void check(Class<?> caller, Object holder) throws IllegalAccessException {
        Class<?> target = Modifier.isStatic(modifiers) ? null : holder.getClass();
        if (!override) Reflection.checkAccess(caller, this, target);
        if (target != null && !clazz.isInstance(holder)) throw new IllegalArgumentException(cannotSet(holder, false));
    }

    private IllegalArgumentException badConversion(Class<?> wanted) {
        return new IllegalArgumentException("Attempt to get " + type.getName() + " field \"" + clazz.getName() + "."
                + name + "\" with illegal data type conversion to " + wanted);
    }

    private String cannotSet(Object value, boolean primitive) {
        String what = value == null ? "null value" : value.getClass().getName();
        if (primitive) {
            String box = value.getClass().getSimpleName().toLowerCase();
            what = "(" + (value instanceof Integer ? "int" : value instanceof Character ? "char" : box) + ")" + value;
        }
        return "Can not set " + keywords(modifiers & (Modifier.STATIC | Modifier.FINAL)) + type.getName() + " field "
                + clazz.getName() + "." + name + " to " + what;
    }

    public boolean equals(Object other) {
        return other instanceof Field that && clazz == that.clazz && slot == that.slot;
    }

    public int hashCode() {
        return clazz.getName().hashCode() ^ name.hashCode();
    }

    public String toString() {
        return describe(type);
    }

    public String toGenericString() {
        return describe(getGenericType());
    }

    private String describe(Type shown) {
        return keywords(modifiers & Modifier.fieldModifiers()) + shown.getTypeName() + " " + clazz.getName() + "."
                + name;
    }
}
