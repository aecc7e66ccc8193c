// Each pair of types that a method reference may adapt between, each kind of implementation, and
// what a lambda's class and identity look like.
import java.util.*;
import java.util.function.*;

public class Main {
    interface FromByte { Object of(byte value); }
    interface FromChar { Object of(char value); }
    interface ToFloat<T> { float of(T value); }
    interface ToChar<T> { char of(T value); }
    interface Wide { String of(long a, int b, double c, Object d, float e, boolean f); }
    interface Source { Object get(); }
    interface Narrow extends Source { String get(); }

    interface Greeter {
        String name();
        private String secret() { return "secret of " + name(); }
        default Supplier<String> viaPrivate() { return this::secret; }
        default Supplier<String> viaBody() { return () -> "hello " + name(); }
        static String fixed() { return "fixed"; }
    }

    interface Eager {
        int MARK = say("an interface with a default method is initialised with the lambda");
        void run();
        default void other() {}
    }

    static class Lazy {
        static { say("the implementation's class is initialised by the first call"); }
        static void touch() {}
    }

    class Inner {
        private Inner(long size) { say("inner " + size); }
    }

    static int say(Object text) {
        System.out.println(text);
        return 0;
    }

    static long asLong(long value) { return value; }
    static float asFloat(float value) { return value; }
    static double asDouble(double value) { return value; }
    static <T> T same(T value) { return value; }
    static Runnable constant() { return () -> {}; }
    static IntSupplier capturing(int n) { return () -> n; }

    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (ClassCastException | NullPointerException e) {
            say(e.getClass().getName());
        }
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        for (FromByte f : new FromByte[] {Main::asLong, Main::asFloat, Main::asDouble, Main::same}) say(f.of((byte) -3));
        for (FromChar f : new FromChar[] {Main::asLong, Main::asFloat, Main::asDouble, Main::same}) say(f.of('\uffee').hashCode());
        say(((ToFloat<Long>) Main::asLong).of(Long.MAX_VALUE) + " " + ((ToFloat<Short>) Main::same).of((short) -2));
        say(((ToChar<Character>) Main::same).of('x') + " " + ((Predicate<Boolean>) Main::same).test(true));
        say(((ToLongFunction<Integer>) Main::same).applyAsLong(-1) + " " + ((LongToDoubleFunction) Main::asFloat).applyAsDouble(3));
        ((LongConsumer) Main::asDouble).accept(1);
        ((Consumer<String>) StringBuilder::new).accept("dropped");
        long big = 1L << 40;
        float small = 0.25f;
        Wide wide = (a, b, c, d, e, f) -> big + " " + a + b + c + d + e + f + small + args.length;
        say(wide.of(1, 2, 3, null, 5, true));
        Narrow narrow = () -> "bridged";
        say(((Source) narrow).get());

        Greeter greeter = () -> "you";
        say(greeter.viaPrivate().get() + ", " + greeter.viaBody().get() + ", " + ((Supplier<String>) Greeter::fixed).get());
        say(((Function<List<?>, String>) List::toString).apply(List.of(1)));
        say(((UnaryOperator<int[]>) int[]::clone).apply(new int[2]).length);
        new Main().makeInner();
        Eager eager = Lazy::touch;
        say("made");
        eager.run();

        say((constant() == constant()) + " " + (capturing(1) == capturing(1)) + " " + (capturing(1).getClass() == capturing(2).getClass()));
        Class<?> type = constant().getClass();
        say(type.isHidden() + " " + type.isSynthetic() + " " + type.getNestHost() + " " + type.getName().startsWith("Main$$Lambda"));
        say(Arrays.toString(type.getInterfaces()) + " " + (type.getClassLoader() == Main.class.getClassLoader()));

        attempt(() -> ((ToFloat) (ToFloat<Long>) Main::asLong).of(1));
        attempt(() -> ((ToChar<Character>) Main::same).of(null));
        attempt(() -> ((Function<String, Integer>) String::length).apply(null));
        Supplier<Throwable> direct = Throwable::new;
        Supplier<Throwable> nested = () -> direct.get();
        for (StackTraceElement frame : nested.get().getStackTrace()) say(frame.getMethodName());
    }

    void makeInner() { ((IntFunction<Inner>) Inner::new).apply(4); }
}
