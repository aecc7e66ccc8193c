package java.lang.reflect;

/** The access flags of classes and members (JVMS 4.1, 4.5, 4.6). */
public class Modifier {
    public static final int PUBLIC = 0x0001;
    public static final int PRIVATE = 0x0002;
    public static final int PROTECTED = 0x0004;
    public static final int STATIC = 0x0008;
    public static final int FINAL = 0x0010;
    public static final int SYNCHRONIZED = 0x0020;
    public static final int VOLATILE = 0x0040;
    public static final int TRANSIENT = 0x0080;
    public static final int NATIVE = 0x0100;
    public static final int INTERFACE = 0x0200;
    public static final int ABSTRACT = 0x0400;
    public static final int STRICT = 0x0800;
    static final int BRIDGE = 0x0040, VARARGS = 0x0080, SYNTHETIC = 0x1000, ENUM = 0x4000;

    private Modifier() {}

    public static boolean isPublic(int modifiers) {
        return (modifiers & PUBLIC) != 0;
    }

    public static boolean isProtected(int modifiers) {
        return (modifiers & PROTECTED) != 0;
    }

    public static boolean isPrivate(int modifiers) {
        return (modifiers & PRIVATE) != 0;
    }

    public static boolean isAbstract(int modifiers) {
        return (modifiers & ABSTRACT) != 0;
    }

    public static boolean isStatic(int modifiers) {
        return (modifiers & STATIC) != 0;
    }

    public static boolean isFinal(int modifiers) {
        return (modifiers & FINAL) != 0;
    }

    public static boolean isTransient(int modifiers) {
        return (modifiers & TRANSIENT) != 0;
    }

    public static boolean isVolatile(int modifiers) {
        return (modifiers & VOLATILE) != 0;
    }

    public static boolean isSynchronized(int modifiers) {
        return (modifiers & SYNCHRONIZED) != 0;
    }

    public static boolean isNative(int modifiers) {
        return (modifiers & NATIVE) != 0;
    }

    public static boolean isStrict(int modifiers) {
        return (modifiers & STRICT) != 0;
    }

    public static boolean isInterface(int modifiers) {
        return (modifiers & INTERFACE) != 0;
    }

    public static int classModifiers() {
        return PUBLIC | PROTECTED | PRIVATE | ABSTRACT | STATIC | FINAL | STRICT;
    }

    public static int interfaceModifiers() {
        return classModifiers() & ~FINAL;
    }

    public static int parameterModifiers() {
        return FINAL;
    }

    public static int constructorModifiers() {
        return PUBLIC | PROTECTED | PRIVATE;
    }

    public static int methodModifiers() {
        return PUBLIC | PROTECTED | PRIVATE | ABSTRACT | STATIC | FINAL | SYNCHRONIZED | NATIVE | STRICT;
    }

    public static int fieldModifiers() {
        return PUBLIC | PROTECTED | PRIVATE | STATIC | FINAL | TRANSIENT | VOLATILE;
    }

    /** The keywords, in the order that the JLS recommends. */
    public static String toString(int modifiers) {
        StringBuilder words = new StringBuilder();
        if (isPublic(modifiers)) words.append("public ");
        if (isProtected(modifiers)) words.append("protected ");
        if (isPrivate(modifiers)) words.append("private ");
        if (isAbstract(modifiers)) words.append("abstract ");
        if (isStatic(modifiers)) words.append("static ");
        if (isFinal(modifiers)) words.append("final ");
        if (isTransient(modifiers)) words.append("transient ");
        if (isVolatile(modifiers)) words.append("volatile ");
        if (isSynchronized(modifiers)) words.append("synchronized ");
        if (isNative(modifiers)) words.append("native ");
        if (isStrict(modifiers)) words.append("strictfp ");
        if (isInterface(modifiers)) words.append("interface ");
        return words.toString().trim();
    }
}
