// JVMS 5.4.3.5: a method reference whose target has changed since it was compiled fails when the site is
// linked, with the error of resolving its method handle, and again each time after.
import java.util.function.*;

public class Main {
    static void attempt(String label, Supplier<Object> site) {
        for (int round = 0; round < 2; round++) {
            try {
                System.out.println(label + ": " + (site.get() != null));
            } catch (BootstrapMethodError | NoSuchMethodError | NoClassDefFoundError e) {
                System.out.println(label + ": " + e);
            } catch (LinkageError e) {
                System.out.println(label + ": " + e.getClass().getName());
            }
        }
    }

    public static void main(String[] args) {
        attempt("unchanged", () -> (Runnable) Target::unchanged);
        attempt("removed", () -> (Runnable) Target::removed);
        attempt("now private", () -> (Runnable) Target::hidden);
        attempt("no longer static", () -> (Runnable) Target::moved);
        attempt("class gone", () -> (Supplier<Object>) Gone::new);
        attempt("no longer an interface", () -> (Action) Target::unchanged);
    }
}

class Target {
    static void unchanged() {}
    static void removed() {}
    static void hidden() {}
    static void moved() {}
}

class Gone {}

interface Action { void act(); }
