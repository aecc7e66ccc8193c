// A catch type is resolved when an exception first meets it (JVMS 5.4.3). If that fails, HotSpot throws the
// failure from the handler that names the type: the other catch clauses of the same try do not see it.
public class Main {
    static final RuntimeException THROWN = new IllegalStateException();

    static String sibling(int number) {
        String kept = "outer " + number % 2;
        try {
            try {
                throw THROWN;
            } catch (other.Secret e) {
                return "secret";
            } catch (Throwable e) {
                return "sibling";
            }
        } catch (IllegalAccessError e) {
            return kept;
        }
    }

    static synchronized String locked(Object lock) {
        synchronized (lock) {
            try {
                throw THROWN;
            } catch (other.Secret e) {
                return "secret";
            } catch (Throwable e) {
                return "sibling";
            }
        }
    }

    public static void main(String[] args) {
        java.util.Set<String> answers = new java.util.TreeSet<>();
        for (int i = 0; i < 16_000; i++) answers.add(sibling(i));
        System.out.println(answers);

        Object lock = new Object();
        try {
            System.out.println(locked(lock));
        } catch (IllegalAccessError e) {
            System.out.println("caller, holding " + Thread.holdsLock(lock) + " " + Thread.holdsLock(Main.class));
        }
    }
}
