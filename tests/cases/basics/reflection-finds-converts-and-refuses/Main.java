// Reflection describes every kind of class, converts arguments as a call would, and refuses with the JDK's messages.
import java.lang.reflect.*;
import java.util.*;

public class Main {
    sealed interface Shape permits Dot {
        int SIDES = 0;
        default Object area() { return 0; }
        static void helper() {}
    }
    record Dot(int x) implements Shape {
        public Integer area() { return 1; }
    }
    protected enum Suit { PLAIN, ODD {} }
    abstract static class Vague {}

    public static void main(String[] args) throws Exception {
        class Local {}
        for (Class<?> c : List.of(Main.class, Shape.class, Dot.class, Suit.class, Suit.ODD.getClass(), Local.class, Suit[][].class, int.class, void.class, int[].class)) {
            Sweep.add("names", () -> Arrays.asList(c, c.getSimpleName(), c.getCanonicalName(), c.getTypeName(), c.getPackageName(), c.getModifiers()));
            Sweep.add("kinds", () -> List.of(c.isEnum(), c.isRecord(), c.isSealed(), c.isLocalClass(), c.isAnonymousClass(), c.isMemberClass(), Object.class.isAssignableFrom(c)));
            Sweep.add("relatives", () -> new Object[] {c.getSuperclass(), c.getInterfaces(), c.getDeclaringClass(), c.getEnclosingClass(), c.getNestHost(), c.getPermittedSubclasses(), c.getEnumConstants()});
            Sweep.add("fields", () -> c.getFields());
            Sweep.add("area", () -> c.getMethod("area"));
            Sweep.add("helper", () -> c.getMethod("helper"));
            Sweep.add("newInstance", () -> c.getDeclaredConstructor().newInstance().getClass());
        }
        Sweep.add("order", () -> new Object[] {Main.class.getDeclaredClasses(), Main.class.getNestMembers()});
        Sweep.add("abstract", () -> Vague.class.getDeclaredConstructor().newInstance());
        for (String name : new String[] {"", "int", "[I", "[V", "[[LMain;", "[LMissing;", "java/lang/String", "a..b", "Main$Dot", "LMain;"}) Sweep.add("forName", () -> Class.forName(name));

        Object[] values = {null, true, (byte) -1, 'c', 2, 3L, 4.5f, "text"};
        for (Object receiver : new Object[] {new Other(), "stranger"}) {
            for (Field field : Other.class.getDeclaredFields()) {
                Sweep.add("get", () -> field.get(receiver));
                field.setAccessible(true);
                if (receiver instanceof String) continue;
                Sweep.add("getLong", () -> field.getLong(receiver));
                Sweep.add("setInt", () -> { field.setInt(receiver, 9); return field.get(receiver); });
                for (Object value : values) Sweep.add("set", () -> { field.set(receiver, value); return field.get(receiver); });
            }
            for (Object value : Arrays.copyOfRange(values, 1, values.length)) Sweep.add("invoke", () -> Other.class.getDeclaredMethod("twice", double.class).invoke(receiver, value));
        }
        Sweep.add("count", () -> Other.class.getDeclaredMethod("fail").invoke(null, 1));
        Sweep.add("thrown", () -> Other.class.getDeclaredMethod("fail").invoke(null));
        Sweep.add("private", () -> Other.class.getDeclaredMethod("secret").invoke(null));
        Sweep.print();
    }
}

class Other {
    static final String CONSTANT = new String("fixed");
    private long wide = 1;
    final char letter = "x".charAt(0);
    volatile CharSequence text;
    static boolean flag;

    double twice(double x) { return 2 * x; }
    static void fail() throws Exception { throw new Exception("inside"); }
    private static void secret() {}
}
