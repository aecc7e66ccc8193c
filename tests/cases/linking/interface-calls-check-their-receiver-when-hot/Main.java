// JVMS 6.5: invokeinterface, and invokespecial in an interface, check their receiver however often they have run.
import java.util.function.ToIntFunction;

public class Main {
    record A() implements Sub {}
    record B() implements Sub {}
    record C() implements Sub {}
    static class Stranger implements Base {}

    static void attempt(String name, ToIntFunction<Object> call) {
        Object[] receivers = {new A(), new B(), new C()};
        int sum = 0;
        for (int i = 0; i < 60_000; i++) sum += call.applyAsInt(receivers[i % 3]);
        try {
            System.out.println(name + " ran: " + call.applyAsInt(new Stranger()));
        } catch (LinkageError error) {
            System.out.println(name + " " + sum + " " + error);
        }
    }

    public static void main(String[] args) {
        attempt("inherited", Sub::callInherited);
        attempt("private", Sub::callPrivate);
        attempt("Object's", Sub::callHashCode);
        attempt("special", Sub::callSpecial);
    }
}

interface Base {
    default int inherited() { return 1; }
}

/** Generate writes this again, with static methods that call on their argument and do not cast it. */
interface Sub extends Base {
    static int callInherited(Object receiver) { return 0; }
    static int callPrivate(Object receiver) { return 0; }
    static int callHashCode(Object receiver) { return 0; }
    static int callSpecial(Object receiver) { return 0; }
}
