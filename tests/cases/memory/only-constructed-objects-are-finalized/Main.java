// JLS 12.6: an object is finalizable once Object's constructor has completed on it. So is a clone.
@SuppressWarnings({"deprecation", "removal"})
public class Main {
    static volatile int finalized;

    static class Base implements Cloneable {
        Base(boolean fails) {
            if (fails) throw new IllegalStateException();
        }

        Object copy() throws CloneNotSupportedException { return clone(); }
    }

    static class Mortal extends Base {
        Mortal(boolean fails) { super(fails); }

        @Override
        protected void finalize() { finalized++; }
    }

    static boolean fail() { throw new IllegalStateException(); }

    static void count(String what, int due, java.util.concurrent.Callable<Object> make) throws Exception {
        finalized = 0;
        try {
            make.call();
        } catch (IllegalStateException expected) {
            what += " throws";
        }
        for (int i = 0; i < 6000 && finalized < due; i++) {
            System.gc();
            Thread.sleep(10);
        }
        // Time for a call that is not due.
        for (int i = 0; i < 3; i++) {
            System.gc();
            Thread.sleep(100);
        }
        System.out.println(what + ": " + finalized);
    }

    public static void main(String[] args) throws Exception {
        // Base's constructor is hot before it meets a subclass with a finalizer.
        for (int i = 0; i < 50_000; i++) new Base(false);
        count("an argument", 0, () -> new Mortal(fail()));
        count("the superclass's constructor", 1, () -> new Mortal(true));
        count("an object and its clone", 2, () -> new Mortal(false).copy());
    }
}
