// What a security manager asks of the VM: a check of the package whenever code with a protection domain first resolves
// a class, the domains on the stack down to the caller of doPrivileged, a thread's inherited context, and the classes
// on the stack.
import java.lang.invoke.*;
import java.lang.reflect.*;
import java.security.*;
import java.util.*;
import java.util.concurrent.Callable;
import java.util.function.Function;

@SuppressWarnings("removal")
public class Main {
    static final Permission SECRET = new RuntimePermission("secret");

    /** Refuses the package `vault` to code that lacks SECRET, and nothing else. */
    static class Guard extends SecurityManager {
        final List<String> asked = new ArrayList<>();

        @Override public void checkPermission(Permission permission) {}

        @Override public void checkPackageAccess(String name) {
            if (!name.equals("vault")) return;
            asked.add(name);
            AccessController.checkPermission(SECRET);
        }

        List<String> callers() {
            List<String> names = new ArrayList<>();
            for (Class<?> type : getClassContext()) names.add(type.getName().replaceAll("\\$\\$Lambda.*", "'s lambda"));
            return names;
        }
    }

    static final Guard GUARD = new Guard();

    /** Defines the nested classes of Guest anew, in one domain, and takes the rest from this class's loader. */
    static class Sandbox extends ClassLoader {
        final ProtectionDomain domain;

        Sandbox(boolean trusted) {
            Permissions permissions = new Permissions();
            if (trusted) permissions.add(SECRET);
            domain = new ProtectionDomain(null, permissions);
        }

        @Override protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith("vault.")) return VAULT.get(name);
            if (!name.startsWith("Guest$")) return super.loadClass(name, resolve);
            Class<?> known = findLoadedClass(name);
            if (known != null) return known;
            try (var in = Main.class.getResourceAsStream(name + ".class")) {
                byte[] bytes = in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length, domain);
            } catch (java.io.IOException e) {
                throw new ClassNotFoundException(name);
            }
        }

        @SuppressWarnings("unchecked")
        <T> T make(String name) throws Exception {
            return (T) loadClass("Guest$" + name).getConstructor().newInstance();
        }
    }

    static final Map<String, Class<?>> VAULT = Map.of("vault.Gold", vault.Gold.class, "vault.Alarm", vault.Alarm.class);

    static String attempt(Callable<?> call) {
        try {
            return String.valueOf(call.call());
        } catch (Throwable thrown) {
            while (thrown instanceof InvocationTargetException) thrown = thrown.getCause();
            return thrown instanceof AccessControlException ? "denied" : thrown.toString();
        }
    }

    static void packages(Sandbox early) throws Exception {
        for (String use : "New Literal Array Catch Extend Verify ForName Lambda Fields Methods Throws".split(" ")) {
            for (boolean trusted : new boolean[] {true, false}) {
                Sandbox sandbox = new Sandbox(trusted);
                GUARD.asked.clear();
                Callable<?> call = () -> sandbox.<Callable<?>>make(use).call();
                System.out.println(use + ", trusted " + trusted + ": " + attempt(call) + ", " + attempt(call) + ", asked " + GUARD.asked.size());
            }
        }
        System.out.println("resolved in its domain before: " + attempt(() -> early.<Callable<?>>make("Literal").call()));
        System.out.println("another class was not: " + attempt(() -> early.<Callable<?>>make("Catch").call()));
    }

    static void privileges() throws Exception {
        PrivilegedAction<String> check = new Sandbox(true).make("Check");
        for (String way : "Direct Reflected Handle Reference Combined Limited LimitedToOther Inherited".split(" ")) {
            for (boolean trusted : new boolean[] {true, false}) {
                Function<PrivilegedAction<String>, String> caller = new Sandbox(trusted).make(way);
                Function<Callable<String>, String> untrusted = new Sandbox(false).make("Relay");
                // Often enough for reflection to change its way of calling.
                Set<String> answers = new TreeSet<>();
                for (int round = 0; round < 20; round++) {
                    answers.add(untrusted.apply(new Sandbox(true).<Function<Object[], Callable<String>>>make("Bind").apply(new Object[] {caller, check})));
                }
                System.out.println(way + ", trusted " + trusted + ": " + answers);
            }
        }
    }

    /** The innermost call decides, whether or not it has a context. */
    static void nesting() {
        AccessControlContext nothing = new AccessControlContext(new ProtectionDomain[] {new Sandbox(false).domain});
        PrivilegedAction<String> check = new Guest.Check();
        PrivilegedAction<String> plain = () -> AccessController.doPrivileged(check);
        PrivilegedAction<String> narrowed = () -> AccessController.doPrivileged(check, nothing);
        Set<String> answers = new TreeSet<>();
        for (int round = 0; round < 20_000; round++) {
            answers.add(AccessController.doPrivileged(plain, nothing) + " " + AccessController.doPrivileged(narrowed));
        }
        System.out.println("nested: " + answers);
    }

    /** A combiner sees a domain again if another comes between its frames. */
    static void domains() throws Exception {
        Function<Callable<String>, String> relay = new Sandbox(true).make("Relay");
        int[] seen = new int[1];
        DomainCombiner counter = (current, assigned) -> {
            seen[0] = current.length;
            return current;
        };
        AccessControlContext counted = new AccessControlContext(AccessController.getContext(), counter);
        AccessController.doPrivileged((PrivilegedAction<String>) () -> relay.apply(() -> "" + AccessController.getContext()), counted);
        System.out.println("domains: " + seen[0]);
    }

    public static void main(String[] args) throws Exception {
        Policy.setPolicy(new Policy() {
            @Override public boolean implies(ProtectionDomain domain, Permission permission) { return true; }
        });
        Sandbox early = new Sandbox(false);
        early.<Callable<?>>make("New").call();
        System.setSecurityManager(GUARD);
        packages(early);
        privileges();
        nesting();
        domains();
        Callable<?> direct = GUARD::callers;
        System.out.println(direct.call());
        System.out.println(Guard.class.getDeclaredMethod("callers").invoke(GUARD));
        try {
            System.out.println((List<?>) MethodHandles.lookup().findVirtual(Guard.class, "callers", MethodType.methodType(List.class)).invoke(GUARD));
        } catch (Throwable e) {
            throw new AssertionError(e);
        }
    }
}
