// JVMS 5.5: code that got hot inside an initializer makes other threads wait for the class, sees the final values of
// its fields, and throws once the initializer has failed.
public class Main {
    static class Filler {
        int next() { return ++Table.count; }
        int last() { return Table.LAST; }
    }

    static final Filler FILLER = new Filler();
    static Thread reader;

    static class Table {
        static int count;
        static final int LAST;

        static int last() { return LAST; }

        static {
            int early = 0;
            for (int i = 0; i < 200_000; i++) early += last() + FILLER.last() + FILLER.next() * 0;
            System.out.println("before it is written: " + early);
            reader.start();
            try {
                Thread.sleep(200);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
            count = -2;
            LAST = 7;
        }
    }

    static class User {
        int bump() { return ++Broken.count; }
    }

    static final User USER = new User();

    static class Broken {
        static int count;

        static {
            for (int i = 0; i < 200_000; i++) USER.bump();
            if (count > 0) throw new IllegalStateException("after " + count);
        }
    }

    public static void main(String[] args) throws Exception {
        reader = new Thread(() -> System.out.println("the other thread gets " + FILLER.next()));
        int last = Table.last();
        reader.join();
        System.out.println("afterwards: " + last + " " + FILLER.last());

        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                System.out.println(USER.bump());
            } catch (LinkageError e) {
                System.out.println(e.getClass().getName());
            }
        }
    }
}
