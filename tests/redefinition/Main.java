// What the verifier is said to need for a redefinition is named from the new class file, not from the old.
import java.lang.instrument.*;
import java.nio.file.*;

public class Main {
    static Instrumentation instrumentation;

    public static void premain(String options, Instrumentation given) { instrumentation = given; }

    public static void main(String[] args) throws Exception {
        System.out.println(Shape.draw());
        instrumentation.redefineClasses(new ClassDefinition(Shape.class, Files.readAllBytes(Path.of("second/Shape.class"))));
        System.out.println(Shape.draw());
    }
}
