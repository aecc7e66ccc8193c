package jdk.internal.reflect;

import java.lang.reflect.Member;
import java.lang.reflect.Modifier;

/** Who is calling, and what they may access: the rules of JVMS 5.4.4, applied to reflection. */
public final class Reflection {
    private Reflection() {}

    /** The class that called the method that calls this, not counting reflection's own frames. */
    public static native Class<?> getCallerClass();

    /** The flags in the class file's header, which for a nested class are not its modifiers. */
    private static native int getClassAccessFlags(Class<?> type);

    /** The target is the class of the object that is accessed, or null for a static member. */
    public static void checkAccess(Class<?> caller, Member member, Class<?> target) throws IllegalAccessException {
        if (mayAccess(caller, member, target)) return;
        throw new IllegalAccessException(caller + " cannot access a member of " + member.getDeclaringClass()
                + " with modifiers \"" + Modifier.toString(member.getModifiers()) + "\"");
    }

    public static boolean mayAccess(Class<?> caller, Member member, Class<?> target) {
        Class<?> holder = member.getDeclaringClass();
        int modifiers = member.getModifiers();
        if (caller == holder) return true;
        if (Modifier.isPrivate(modifiers)) return caller.isNestmateOf(holder);
        boolean visible = Modifier.isPublic(getClassAccessFlags(holder));
        if (visible && Modifier.isPublic(modifiers) || inOnePackage(caller, holder)) return true;
        return visible && Modifier.isProtected(modifiers) && holder.isAssignableFrom(caller)
                && (Modifier.isStatic(modifiers) || caller.isAssignableFrom(target));
    }

    /** Throws anything, checked or not: the VM knows no difference. */
    @SuppressWarnings("unchecked")
    public static <E extends Throwable> E rethrow(Throwable thrown) throws E {
        throw (E) thrown;
    }

    private static boolean inOnePackage(Class<?> first, Class<?> second) {
        return first.getClassLoader() == second.getClassLoader()
                && first.getPackageName().equals(second.getPackageName());
    }
}
