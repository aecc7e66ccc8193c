import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** Defines and links, but does not initialize, each class in a file, and prints one line on what HotSpot made of it. */
public class Oracle extends ClassLoader {
    public static void main(String[] args) throws Exception {
        try (var in = new DataInputStream(new BufferedInputStream(new FileInputStream(args[0])))) {
            while (in.available() > 0) {
                System.out.println(new Oracle().judge(in.readNBytes(in.readInt())).replaceAll("[^ -~]+", " "));
            }
        }
    }

    private String judge(byte[] bytes) {
        Class<?> defined;
        try {
            defined = defineClass(null, bytes, 0, bytes.length);
        } catch (ClassFormatError malformed) {
            return malformed.toString();
        } catch (LinkageError | SecurityException other) {
            // Supertypes and packages are the loader's business, not the verifier's.
            return "undefined " + other;
        }
        try {
            // Looking for a method links its class first.
            MethodHandles.privateLookupIn(defined, MethodHandles.lookup())
                    .findStatic(defined, "no such method", MethodType.methodType(void.class));
            throw new AssertionError();
        } catch (NoSuchMethodException linked) {
            return "accepted";
        } catch (IllegalAccessException refused) {
            return String.valueOf(refused.getCause());
        }
    }
}
