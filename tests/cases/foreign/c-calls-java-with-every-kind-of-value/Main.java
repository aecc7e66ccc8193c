// Numbers, structures and unions cross from C to Java and back, in registers and on the stack. A thread that C started
// is attached as a daemon until it ends, and may call Java from its destructors. It is also valid as a preview of Java 21.
import static java.lang.foreign.MemoryLayout.*;
import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.lang.invoke.*;
import java.nio.file.Path;
import java.util.*;

public class Main {
    static final Linker linker = Linker.nativeLinker();
    static final Arena arena = Arena.global();
    static final SymbolLookup library = SymbolLookup.libraryLookup(Path.of(System.mapLibraryName("callers")), arena);
    static final List<Thread> visitors = new ArrayList<>();

    static MethodHandle function(String name, FunctionDescriptor type) {
        return linker.downcallHandle(library.find(name).orElseThrow(), type);
    }

    /** A stub that passes all its arguments, as an array, to a method of this class. */
    static MemorySegment stub(String name, FunctionDescriptor type) throws Exception {
        MethodHandle method = MethodHandles.lookup().findStatic(Main.class, name, MethodType.methodType(Object.class, Object[].class));
        return linker.upcallStub(method.asCollector(Object[].class, type.argumentLayouts().size()).asType(type.toMethodType()), type, arena);
    }

    static MemorySegment constant(ValueLayout layout, Object value) {
        return linker.upcallStub(MethodHandles.constant(layout.carrier(), value), FunctionDescriptor.of(layout), arena);
    }

    static String hex(Object segment) {
        return HexFormat.of().formatHex(((MemorySegment) segment).toArray(JAVA_BYTE));
    }

    static Object print(Object[] arguments) {
        arguments[2] = (int) (char) arguments[2];
        System.out.println(Arrays.toString(arguments));
        return -0.125;
    }

    static Object last(Object[] arguments) {
        System.out.println("  Java got " + hex(arguments[0]) + " and " + hex(arguments[8]));
        return arguments[8];
    }

    static Object visit(Object[] arguments) {
        Thread thread = Thread.currentThread();
        visitors.add(thread);
        long frames = StackWalker.getInstance().walk(stream -> stream.count());
        System.out.println("visit " + arguments[0] + ": daemon " + thread.isDaemon() + ", group " + thread.getThreadGroup().getName()
                + ", frames " + frames + " and " + new Throwable().getStackTrace().length);
        return null;
    }

    static void relay(String name, GroupLayout layout) throws Throwable {
        MemorySegment first = arena.allocate(layout), last = arena.allocate(layout);
        for (int i = 0; i < layout.byteSize(); i++) {
            first.set(JAVA_BYTE, i, (byte) (i + 1));
            last.set(JAVA_BYTE, i, (byte) (0x90 + i));
        }
        System.out.println(name);
        MemorySegment back = stub("last", FunctionDescriptor.of(layout, Collections.nCopies(9, layout).toArray(MemoryLayout[]::new)));
        MethodHandle relay = function("relay" + name, FunctionDescriptor.of(layout, ADDRESS, layout, layout));
        System.out.println("  C returned " + hex(relay.invoke(arena, back, first, last)));
    }

    public static void main(String[] args) throws Throwable {
        FunctionDescriptor numbers = FunctionDescriptor.of(JAVA_DOUBLE, JAVA_BOOLEAN, JAVA_BYTE, JAVA_CHAR, JAVA_SHORT, JAVA_INT, JAVA_LONG,
                JAVA_FLOAT, JAVA_DOUBLE, JAVA_BYTE, JAVA_SHORT, JAVA_INT, JAVA_LONG, JAVA_FLOAT, JAVA_DOUBLE, JAVA_FLOAT, JAVA_DOUBLE,
                JAVA_FLOAT, JAVA_DOUBLE, JAVA_FLOAT, JAVA_DOUBLE);
        MethodHandle callWithNumbers = function("numbers", FunctionDescriptor.of(JAVA_DOUBLE, ADDRESS));
        System.out.println((double) callWithNumbers.invokeExact(stub("print", numbers)));

        MemorySegment text = arena.allocate(100, 1);
        function("results", FunctionDescriptor.ofVoid(Collections.nCopies(8, ADDRESS).toArray(MemoryLayout[]::new))).invoke(text,
                constant(JAVA_BOOLEAN, true), constant(JAVA_BYTE, (byte) -1), constant(JAVA_CHAR, '\ufffe'), constant(JAVA_SHORT, (short) -3),
                constant(JAVA_INT, -4), constant(JAVA_LONG, Long.MIN_VALUE), constant(JAVA_FLOAT, 0.75f));
        System.out.println(new String(text.toArray(JAVA_BYTE)).trim());

        relay("Tiny", structLayout(JAVA_BYTE, JAVA_BYTE, JAVA_BYTE));
        relay("Floats", structLayout(JAVA_FLOAT, JAVA_FLOAT, JAVA_FLOAT));
        relay("Doubles", structLayout(JAVA_DOUBLE, JAVA_DOUBLE, JAVA_DOUBLE, JAVA_DOUBLE));
        relay("Mixed", structLayout(JAVA_DOUBLE, JAVA_LONG));
        relay("Longs", structLayout(JAVA_LONG, JAVA_LONG));
        relay("Large", structLayout(sequenceLayout(5, JAVA_LONG)));
        relay("Either", unionLayout(JAVA_FLOAT, JAVA_INT));

        function("from_a_thread", FunctionDescriptor.ofVoid(ADDRESS)).invoke(stub("visit", FunctionDescriptor.ofVoid(JAVA_INT)));
        System.out.println("one thread " + (visitors.get(0) == visitors.get(1)) + ", alive " + visitors.get(0).isAlive());

        try {
            callWithNumbers.invokeExact(1);
        } catch (WrongMethodTypeException e) {
            System.out.println("a call of the wrong type is refused");
        }
        try {
            linker.upcallStub(MethodHandles.zero(int.class), numbers, arena);
        } catch (IllegalArgumentException e) {
            System.out.println("a target of the wrong type is refused");
        }
    }
}
