import java.lang.invoke.*;
import java.security.*;
import java.util.concurrent.*;
import java.util.function.*;
import vault.*;

/** Code that Main loads into sandboxes. */
@SuppressWarnings("removal")
public class Guest {
    // Ways to come upon a class of the vault.
    public static class New implements Callable<Object> { public Object call() { return new Gold() != null; } }
    public static class Literal implements Callable<Object> { public Object call() { return Gold.class; } }
    public static class Array implements Callable<Object> { public Object call() { return new Gold[1][1].length; } }
    public static class Extend extends Gold implements Callable<Object> { public Object call() { return "made"; } }
    public static class ForName implements Callable<Object> { public Object call() throws Exception { return Class.forName("vault.Gold"); } }

    public static class Catch implements Callable<Object> {
        public Object call() { try { return toString().isEmpty(); } catch (Alarm e) { return e; } }
    }

    public static class Verify implements Callable<Object> {
        static Exception widen(Alarm alarm) { return alarm; }
        public Object call() { return "verified"; }
    }

    public static class Lambda implements Callable<Object> {
        public Object call() { Function<Gold, String> name = gold -> "gold"; return name != null; }
    }

    public static class Fields implements Callable<Object> {
        Gold gold;
        public Object call() { return getClass().getDeclaredFields().length; }
    }

    public static class Methods implements Callable<Object> {
        native void take(Gold[] gold);
        public Object call() { return getClass().getDeclaredMethods().length; }
    }

    public static class Throws implements Callable<Object> {
        native void ring() throws Alarm;
        public Object call() { return getClass().getDeclaredMethods().length; }
    }

    public static class Check implements PrivilegedAction<String> {
        public String run() {
            try {
                AccessController.checkPermission(new RuntimePermission("secret"));
                return "granted";
            } catch (AccessControlException e) {
                return "denied";
            }
        }
    }

    public static class Relay implements Function<Callable<String>, String> {
        public String apply(Callable<String> call) {
            try { return call.call(); } catch (Exception e) { return e.toString(); }
        }
    }

    public static class Bind implements Function<Object[], Callable<String>> {
        @SuppressWarnings("unchecked")
        public Callable<String> apply(Object[] pair) { return () -> ((Function<Object, String>) pair[0]).apply(pair[1]); }
    }

    // Ways to call doPrivileged.
    public abstract static class Way implements Function<PrivilegedAction<String>, String> {
        abstract Object call(PrivilegedAction<String> action) throws Throwable;

        public String apply(PrivilegedAction<String> action) {
            try { return (String) call(action); } catch (Throwable e) { return e.toString(); }
        }
    }

    public static class Direct extends Way {
        Object call(PrivilegedAction<String> action) { return AccessController.doPrivileged(action); }
    }

    public static class Reflected extends Way {
        Object call(PrivilegedAction<String> action) throws Exception {
            return AccessController.class.getMethod("doPrivileged", PrivilegedAction.class).invoke(null, action);
        }
    }

    public static class Handle extends Way {
        Object call(PrivilegedAction<String> action) throws Throwable {
            MethodType type = MethodType.methodType(Object.class, PrivilegedAction.class);
            return MethodHandles.lookup().findStatic(AccessController.class, "doPrivileged", type).invokeWithArguments(action);
        }
    }

    public static class Reference extends Way {
        Object call(PrivilegedAction<String> action) { return java.util.Optional.of(action).map(AccessController::doPrivileged).get(); }
    }

    public static class Combined extends Way {
        Object call(PrivilegedAction<String> action) { return AccessController.doPrivilegedWithCombiner(action); }
    }

    public static class Limited extends Way {
        Object call(PrivilegedAction<String> action) { return AccessController.doPrivileged(action, null, new RuntimePermission("secret")); }
    }

    public static class LimitedToOther extends Way {
        Object call(PrivilegedAction<String> action) { return AccessController.doPrivileged(action, null, new RuntimePermission("other")); }
    }

    /** The thread runs only trusted code, and inherits the context in which it was made. */
    public static class Inherited extends Way {
        Object call(PrivilegedAction<String> action) throws Exception {
            FutureTask<Object> task = new FutureTask<>(Executors.callable(action));
            AccessController.doPrivileged((PrivilegedAction<Thread>) () -> new Thread(task)).start();
            return task.get();
        }
    }
}
