package java.lang.reflect;

/** A method or constructor. */
public abstract class Executable extends AccessibleObject implements Member {
    Executable() {}

    public abstract Class<?>[] getParameterTypes();

    public abstract Class<?>[] getExceptionTypes();

    public int getParameterCount() {
        return getParameterTypes().length;
    }

    public boolean isVarArgs() {
        return (getModifiers() & Modifier.VARARGS) != 0;
    }

    public boolean isSynthetic() {
        return (getModifiers() & Modifier.SYNTHETIC) != 0;
    }

    /** The part of toString that follows the name. */
    String parametersAndExceptions() {
        Class<?>[] thrown = getExceptionTypes();
        return "(" + list(getParameterTypes()) + (thrown.length == 0 ? ")" : ") throws " + list(thrown));
    }

    private static String list(Class<?>[] types) {
        String[] names = new String[types.length];
        for (int i = 0; i < names.length; i++) names[i] = types[i].getTypeName();
        return String.join(",", names);
    }
}
