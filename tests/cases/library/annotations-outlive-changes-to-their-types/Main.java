// An annotation whose type, constant or class has changed or gone since it was compiled fails only where it is used (JLS 13.5.8).
import java.lang.annotation.*;
import java.lang.reflect.*;
import java.util.*;

@Gone
@Changed(removed = 1, retyped = "text", level = Level.OLD, type = Missing.class, kept = "kept")
public class Main {
    static List<Missing> field;

    public static void main(String[] args) throws Exception {
        Annotation[] found = Main.class.getAnnotations();
        System.out.println(found.length);
        for (String name : List.of("kept", "added", "defaulted", "retyped", "level", "type")) {
            try {
                System.out.println(Changed.class.getMethod(name).invoke(found[0]));
            } catch (InvocationTargetException e) {
                System.out.println(e.getCause());
            }
        }
        try {
            Main.class.getDeclaredField("field").getGenericType();
        } catch (TypeNotPresentException e) {
            System.out.println(e);
        }
    }
}
