// In a hidden class only this_class means that class. Its name in a descriptor means the loader's class of that name.
import java.lang.invoke.MethodHandles;

public class Main {
    public static void main(String[] args) throws Exception {
        byte[] bytes = Main.class.getResourceAsStream("Twin.class").readAllBytes();
        try {
            MethodHandles.lookup().defineHiddenClass(bytes, true);
            System.out.println("verified");
        } catch (VerifyError error) {
            System.out.println(error.getMessage().lines().findFirst().get());
        }
    }

    static void take(Twin twin) {}
}

class Twin {
    void pass() {
        Main.take(this);
    }
}
