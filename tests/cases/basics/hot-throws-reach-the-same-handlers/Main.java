// JVMS 2.10: when a throw and its handler end up in one hot frame, the first handler that matches still takes the
// exception, every finally runs, and a null is still a NullPointerException of the throw.
public class Main {
    static class Outer extends RuntimeException { Outer() { super(null, null, false, false); } }
    static class Inner extends Outer {}
    static class Late extends Error { Late() { super(null, null, false, false); } }

    static int cleanups;

    static void raise(Throwable what) throws Throwable {
        try {
            throw what;
        } finally {
            cleanups++;
        }
    }

    static int sort(Throwable what) throws Throwable {
        try {
            try {
                raise(what);
            } catch (Inner e) {
                return e == what ? 1 : -1;
            } catch (NullPointerException e) {
                System.out.println("null in " + e.getStackTrace()[0].getMethodName());
                throw new Outer();
            } finally {
                cleanups += 100;
            }
        } catch (Outer e) {
            return 2;
        } catch (Late e) {
            return 3;
        }
        return 0;
    }

    public static void main(String[] args) throws Throwable {
        Throwable[] kinds = {new Inner(), new Outer()};
        System.out.println(sort(null));
        long sum = 0;
        for (int i = 0; i < 60_000; i++) sum += sort(kinds[i & 1]);
        System.out.println(sum + " " + cleanups);

        System.out.println(sort(null));
        System.out.println(sort(new Late()));
        try {
            sort(new Exception("no handler wants it"));
        } catch (Exception e) {
            System.out.println(e.getMessage());
        }
        System.out.println(cleanups);
    }
}
