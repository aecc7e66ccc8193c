// Method handles resolve, select, initialise and refuse as the instructions that they stand for do.
import static java.lang.invoke.MethodType.methodType;

import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.function.*;

public class Main {
    interface Call { Object run() throws Throwable; }
    interface Greeter {
        default String greet() { return secret(); }
        private String secret() { return "secret"; }
        static String make() { return "made"; }
        String name();
    }
    abstract static class Base implements Greeter {
        protected String who() { return "base"; }
        public final String fixed() { return "fixed"; }
    }
    static class Middle extends Base {
        public String name() { return "middle"; }
        protected String who() { return "middle"; }
    }
    static class Leaf extends Middle {
        static final MethodHandles.Lookup LOOKUP = MethodHandles.lookup();
        protected String who() { return "leaf"; }
    }
    static class Broken {
        static int value = 1 / Integer.parseInt("0");
        static void touch() {}
    }
    static class Early {
        static int value = 5;
        static final int SEEN = peek();
        static int peek() {
            try {
                return (int) L.findStaticGetter(Early.class, "value", int.class).invokeExact();
            } catch (Throwable e) {
                throw new Error(e);
            }
        }
    }

    static final MethodHandles.Lookup L = MethodHandles.lookup();
    static final MethodType TEXT = methodType(String.class);

    static void show(String what, Call call) {
        try {
            System.out.println(what + ": " + call.run());
        } catch (Throwable e) {
            System.out.println(what + ": " + e.getClass().getName() + (e.getCause() == null ? "" : " from " + e.getCause().getClass().getName()));
        }
    }

    static synchronized boolean locked() { return Thread.holdsLock(Main.class); }
    static double mixed(byte b, long j, char c, float f, short s, double d, boolean z) { return b + j + c + f + s + d + (z ? 1 : 0); }
    static int forever(MethodHandle self) throws Throwable { return (int) self.invokeExact(self) + 1; }
    static String trace() { return Arrays.stream(new Throwable().getStackTrace()).limit(3).map(StackTraceElement::getMethodName).map(n -> n.replaceAll("\\$.*", "")).toList().toString(); }

    public static void main(String[] args) {
        Leaf leaf = new Leaf();
        show("miranda", () -> L.findVirtual(Base.class, "name", TEXT).invoke(leaf));
        show("default", () -> L.findVirtual(Leaf.class, "greet", TEXT).invoke(leaf));
        show("private in interface", () -> L.findVirtual(Greeter.class, "secret", TEXT).invoke(leaf));
        show("Object's through interface", () -> L.findVirtual(Greeter.class, "equals", methodType(boolean.class, Object.class)).invoke(leaf, leaf));
        show("final through interface", () -> L.findVirtual(Greeter.class, "getClass", methodType(Class.class)).invoke(leaf));
        show("protected of Object through interface", () -> L.findVirtual(Greeter.class, "clone", methodType(Object.class)));
        show("interface static", () -> L.findStatic(Greeter.class, "make", TEXT).invoke());
        show("interface static is not inherited", () -> L.findStatic(Leaf.class, "make", TEXT).invoke());
        show("special", () -> Leaf.LOOKUP.findSpecial(Base.class, "who", TEXT, Leaf.class).invoke(leaf));
        show("special, unreflected", () -> Leaf.LOOKUP.unreflectSpecial(Base.class.getDeclaredMethod("who"), Leaf.class).invoke(leaf));
        show("static as virtual", () -> L.findVirtual(Main.class, "locked", methodType(boolean.class)));
        show("virtual as static", () -> L.findStatic(Base.class, "fixed", TEXT));
        show("static field as instance", () -> L.findGetter(Early.class, "value", int.class));
        show("missing field", () -> L.findGetter(Early.class, "value", long.class));
        show("private elsewhere", () -> L.findGetter(String.class, "hash", int.class));
        show("public lookup", () -> MethodHandles.publicLookup().findVirtual(Base.class, "fixed", TEXT));
        show("abstract constructor", () -> L.findConstructor(Base.class, methodType(void.class)).invoke());
        show("array clone", () -> ((int[]) L.findVirtual(int[].class, "clone", methodType(Object.class)).invoke(new int[3])).length);
        show("primitive receiver", () -> L.findVirtual(int.class, "toString", TEXT));
        show("null receiver", () -> L.findVirtual(Base.class, "fixed", TEXT).invoke(null));
        show("null virtual receiver", () -> L.findVirtual(Base.class, "who", TEXT).invoke(null));
        show("wrong interface receiver", () -> L.findVirtual(Greeter.class, "name", TEXT).invoke("text"));
        show("null handle", () -> (int) ((MethodHandle) null).invokeExact());
        show("failing initialiser", () -> L.findStatic(Broken.class, "touch", methodType(void.class)).invoke());
        show("failed initialiser", () -> L.findStaticGetter(Broken.class, "value", int.class).invoke());
        show("during initialisation", () -> Early.SEEN);
        show("synchronized", () -> L.findStatic(Main.class, "locked", methodType(boolean.class)).invoke());
        show("native", () -> L.findStatic(Float.class, "floatToRawIntBits", methodType(int.class, float.class)).invoke(1f));
        show("replaced, declining", () -> L.findStatic(Arrays.class, "hashCode", methodType(int.class, int[].class)).invoke((int[]) null));
        show("caller sensitive", () -> L.findStatic(Class.class, "forName", methodType(Class.class, String.class)).invoke("Main$Leaf"));
        show("caller through reflection", () -> MethodHandles.class.getMethod("lookup").invoke(null));
        show("mixed", () -> L.unreflect(Main.class.getDeclaredMethod("mixed", byte.class, long.class, char.class, float.class, short.class, double.class, boolean.class))
                .invokeWithArguments((byte) -1, 1L << 40, 'a', 0.5f, (short) -2, 0.25, true));
        show("invoker", () -> L.findVirtual(MethodHandle.class, "invoke", TEXT).invoke(MethodHandles.constant(String.class, "inner")));
        show("reflected invoke", () -> MethodHandle.class.getMethod("invoke", Object[].class).invoke(MethodHandles.zero(int.class), (Object) new Object[0]));
        show("reflected var handle", () -> VarHandle.class.getMethod("get", Object[].class).invoke(MethodHandles.arrayElementVarHandle(int[].class), (Object) new Object[0]));
        show("reveal", () -> L.revealDirect(L.findVirtual(Leaf.class, "greet", TEXT)) + " " + L.revealDirect(L.findVirtual(Base.class, "fixed", TEXT)) + " " + L.revealDirect(L.findVirtual(Base.class, "name", TEXT)));
        show("reveal field", () -> L.revealDirect(L.unreflectSetter(Early.class.getDeclaredField("value"))).reflectAs(Field.class, L));
        show("proxy", () -> MethodHandleProxies.asInterfaceInstance(Supplier.class, L.findStatic(Greeter.class, "make", TEXT)).get());
        show("metafactory", () -> ((Supplier<?>) LambdaMetafactory.metafactory(L, "get", methodType(Supplier.class), methodType(Object.class), L.findStatic(Main.class, "trace", TEXT), TEXT).getTarget().invoke()).get());
        show("trace", () -> MethodHandles.dropArguments(L.findStatic(Main.class, "trace", TEXT), 0, int.class).invoke(1));
        show("many arguments", () -> L.findStatic(Arrays.class, "hashCode", methodType(int.class, Object[].class)).asCollector(Object[].class, 250).invokeWithArguments(Collections.nCopies(250, 1)));
        show("overflow", () -> forever(L.findStatic(Main.class, "forever", methodType(int.class, MethodHandle.class))));
        show("hot", () -> {
            MethodHandle sum = MethodHandles.insertArguments(L.findStatic(Long.class, "sum", methodType(long.class, long.class, long.class)), 0, 3L);
            long total = 0;
            for (int i = 0; i < 3000; i++) {
                total = (long) sum.invokeExact(total);
                if (i % 1000 == 0) System.gc();
            }
            return total;
        });
        show("concatenation", () -> StringConcatFactory.makeConcatWithConstants(L, "x", methodType(String.class, int.class, double.class), "\1-\1\2", "!").dynamicInvoker().invoke(1, 2.5));
    }
}
