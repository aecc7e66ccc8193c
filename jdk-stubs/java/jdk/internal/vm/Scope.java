package jdk.internal.vm;

/** Tells a user whose program needed more than this library has what to do about it. */
public final class Scope {
    /** A chain of causes may be a ring. */
    private static final int MAX_CAUSES = 100;

    private Scope() {}

    public static void explain(Throwable failure) {
        String hint = hint(failure);
        if (hint != null) System.err.println(hint);
    }

    /** A hint if the failure, or a cause of it, is a class or member of the platform that is not here; else null. */
    static String hint(Throwable failure) {
        for (int i = 0; failure != null && i < MAX_CAUSES; i++, failure = failure.getCause()) {
            String missing = missingPart(failure);
            if (missing != null) {
                // The launcher says here why each JDK that it found is not in use.
                String passedOver = Host.property("demitasse.passed.over");
                return "Hint: the embedded library has no " + missing + "; run with --jdk HOME to use a JDK's library."
                        + (passedOver == null ? "" : "\n" + passedOver);
            }
        }
        return null;
    }

    private static String missingPart(Throwable failure) {
        if (!(failure instanceof LinkageError || failure instanceof ClassNotFoundException)) return null;
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof NoClassDefFoundError || failure instanceof ClassNotFoundException) {
            String name = message.replace('/', '.').replace("[L", "").replace("[", "").replace(";", "");
            return isPlatform(name) && !name.contains(" ") ? "class " + name : null;
        }
        // 'int java.lang.String.indexOf(int)'
        int space = message.indexOf(' '), open = message.indexOf('(');
        if (failure instanceof NoSuchMethodError && space > 0 && open > space) {
            String method = message.substring(space + 1).replace("'", "");
            return isPlatform(method) ? "method " + method : null;
        }
        // Class java.util.Locale does not have member field 'java.util.Locale FRANCE'
        if (failure instanceof NoSuchFieldError && message.startsWith("Class ")
                && isPlatform(message.substring(space + 1))) {
            String[] words = message.replace("'", "").split(" ");
            return "field " + words[1] + "." + words[words.length - 1];
        }
        return null;
    }

    private static boolean isPlatform(String name) {
        return name.startsWith("java.") || name.startsWith("javax.");
    }
}
