import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;

/** Saves its own class file, then prints HotSpot's message for the exception that each `fail` method throws. */
public class Nulls {
    static Nulls shared;
    Nulls next = this, none;
    Nulls[][] grid = new Nulls[2][2];
    int[] numbers = {0};
    long wide;
    byte[] bytes;

    static Nulls make(StringBuilder a, String[] b, Object c, Runnable d) { return null; }
    void take(long a, double b) {}

    void failStatic() { shared.take(1, 2); }
    void failResult() { make(null, null, null, null).wide = 1; }
    void failResultField() { new Nulls().none.wide++; }
    void failChain() { next.next.next.next.next.next.none.toString(); }
    void failIndex() { grid[numbers[numbers[0]]][1].hashCode(); }
    void failComputedIndex() { grid[numbers.length - 1][0].hashCode(); }
    void failBytes() { bytes[0] = 1; }
    void failCast() { ((String) (Object) none).length(); }
    void failEither() { (wide == 0 ? none : shared).notify(); }
    void failConstant() { throw null; }
    void failParameter(String a, StringBuilder b) { b.append(a); }
    void failWrittenParameter(String a) { a = null; a.length(); }
    void failInLoop(String a) { while (true) { a.length(); a = ""; } }
    void failAfterBranch(String a) { if (wide != 0) a = ""; a.length(); }
    void failInHandler(String a) { try { throw new Error(); } catch (Error e) { a.length(); } }
    void failLocal() { long[] local = null; local[0] += 1; }

    public static void main(String[] args) throws Exception {
        try (InputStream in = Nulls.class.getResourceAsStream("Nulls.class")) {
            Files.write(Path.of(args[0]), in.readAllBytes());
        }
        for (Method method : Nulls.class.getDeclaredMethods()) {
            try {
                if (method.getName().startsWith("fail")) method.invoke(new Nulls(), new Object[method.getParameterCount()]);
            } catch (InvocationTargetException thrown) {
                System.out.println(method.getName() + " " + thrown.getCause().getMessage());
            }
        }
    }
}
