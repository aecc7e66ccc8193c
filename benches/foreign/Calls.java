// The time of one call through java.lang.foreign, for several signatures. See docs/foreign.md.
import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.lang.invoke.*;

public class Calls {
    static final int CALLS = 200_000;
    static final int ROUNDS = 5;

    static final Linker linker = Linker.nativeLinker();
    static final Arena arena = Arena.ofConfined();
    static final FunctionDescriptor INT_TO_INT = FunctionDescriptor.of(JAVA_INT, JAVA_INT);

    static final MethodHandle abs = function("abs", INT_TO_INT);
    static final MethodHandle criticalAbs = function("abs", INT_TO_INT, Linker.Option.critical(false));
    static final MethodHandle capturingAbs = function("abs", INT_TO_INT, Linker.Option.captureCallState("errno"));
    static final MethodHandle ldexp = function("ldexp", FunctionDescriptor.of(JAVA_DOUBLE, JAVA_DOUBLE, JAVA_INT));
    static final MethodHandle strlen = function("strlen", FunctionDescriptor.of(JAVA_LONG, ADDRESS));
    static final MethodHandle lldiv = function("lldiv", FunctionDescriptor.of(MemoryLayout.structLayout(JAVA_LONG, JAVA_LONG), JAVA_LONG, JAVA_LONG));
    static final MethodHandle identity = linker.downcallHandle(linker.upcallStub(MethodHandles.identity(int.class), INT_TO_INT, arena), INT_TO_INT);

    static final MemorySegment text = arena.allocateFrom("espresso");
    static final MemorySegment state = arena.allocate(Linker.Option.captureStateLayout());
    static final SegmentAllocator room = SegmentAllocator.prefixAllocator(arena.allocate(JAVA_LONG, 2));

    interface Call {
        long make(int argument) throws Throwable;
    }

    static MethodHandle function(String name, FunctionDescriptor type, Linker.Option... options) {
        return linker.downcallHandle(linker.defaultLookup().findOrThrow(name), type, options);
    }

    static void time(String name, Call call) throws Throwable {
        long best = Long.MAX_VALUE, checksum = 0;
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            for (int i = 0; i < CALLS; i++) checksum += call.make(i);
            best = Math.min(best, System.nanoTime() - start);
        }
        System.out.printf("%-20s %6d ns   (checksum %d)%n", name, best / CALLS, checksum);
    }

    public static void main(String[] args) throws Throwable {
        time("int", i -> (int) abs.invokeExact(-i));
        time("int, critical", i -> (int) criticalAbs.invokeExact(-i));
        time("int, with errno", i -> (int) capturingAbs.invokeExact(state, -i));
        time("double and int", i -> (long) (double) ldexp.invokeExact(1.5, i & 7));
        time("pointer", i -> (long) strlen.invokeExact(text));
        time("structure returned", i -> ((MemorySegment) lldiv.invokeExact(room, (long) i, 7L)).get(JAVA_LONG, 8));
        time("downcall and upcall", i -> (int) identity.invokeExact(i));
    }
}
