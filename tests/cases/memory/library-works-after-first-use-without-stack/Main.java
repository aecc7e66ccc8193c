// A library class that is first used with no stack left still works once there is some.
import java.lang.reflect.InvocationTargetException;

public class Main {
    static void reflect() throws Exception {
        Main.class.getDeclaredMethod("reflect").invoke(null);
    }

    static int box() {
        try {
            return box();
        } catch (StackOverflowError full) {
            return Integer.valueOf(7).hashCode();
        }
    }

    public static void main(String[] args) throws Exception {
        Thread small = new Thread(null, () -> {
            System.out.println(box());
            try {
                reflect();
            } catch (Throwable thrown) {
                while (thrown instanceof InvocationTargetException) thrown = thrown.getCause();
                System.out.println("recursion ended");
            }
        }, "small", 200_000);
        small.start();
        small.join();
        System.out.println(new IllegalStateException("exceptions work") + " " + Integer.valueOf(7));
    }
}
