// A method must leave the monitors that it enters, in any order, and no others (JVMS 2.11.10).
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;

public class Main {
    static void show(String name, Consumer<Object> method) {
        Set<String> outcomes = new LinkedHashSet<>();
        for (int i = 0; i < 3000; i++) {
            Object lock = new Object();
            String outcome = "returned";
            try {
                method.accept(lock);
            } catch (RuntimeException thrown) {
                outcome = thrown.getClass().getName();
            }
            outcomes.add(outcome + ", held " + Thread.holdsLock(lock));
        }
        System.out.println(name + ": " + outcomes);
    }

    public static void main(String[] args) {
        show("exit unowned", Unbalanced::exitUnowned);
        show("enter and return", Unbalanced::enterAndReturn);
        show("enter and throw", Unbalanced::enterAndThrow);
        show("exit in a callee", Unbalanced::exitInCallee);
        show("exit out of order", Unbalanced::exitOutOfOrder);
    }
}
