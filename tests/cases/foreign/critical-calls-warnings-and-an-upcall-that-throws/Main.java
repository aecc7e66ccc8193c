// A critical call may have pointers into the heap, for its captured state too, while another thread collects. Linking
// without --enable-native-access gives a warning. An exception cannot pass through C, so it ends the VM.
import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.lang.invoke.*;
import java.util.Arrays;

public class Main {
    static volatile boolean done;

    static MethodHandle function(String name, FunctionDescriptor type, Linker.Option... options) {
        return Linker.nativeLinker().downcallHandle(Linker.nativeLinker().defaultLookup().findOrThrow(name), type, options);
    }

    static void fail() {
        throw new IllegalStateException("thrown in an upcall");
    }

    public static void main(String[] args) throws Throwable {
        System.out.println((int) function("abs", FunctionDescriptor.of(JAVA_INT, JAVA_INT), Linker.Option.critical(false)).invokeExact(-7));

        int[] state = new int[3];
        MethodHandle parse = function("strtoll", FunctionDescriptor.of(JAVA_LONG, ADDRESS, ADDRESS, JAVA_INT),
                Linker.Option.critical(true), Linker.Option.captureCallState("errno"));
        MemorySegment digits = MemorySegment.ofArray("..99999999999999999999\0".getBytes()).asSlice(2);
        System.out.println(parse.invoke(MemorySegment.ofArray(state).asSlice(4), digits, MemorySegment.NULL, 10) + " " + Arrays.toString(state));

        Thread collector = new Thread(() -> {
            for (int i = 0; i < 5; i++) System.gc();
            done = true;
        });
        MethodHandle fill = function("memset", FunctionDescriptor.ofVoid(ADDRESS, JAVA_INT, JAVA_LONG), Linker.Option.critical(true));
        collector.start();
        int lost = 0;
        while (!done) {
            byte[] bytes = new byte[50_000];
            fill.invokeExact(MemorySegment.ofArray(bytes), 7, (long) bytes.length);
            if (bytes[0] != 7 || bytes[bytes.length - 1] != 7) lost++;
        }
        System.out.println("writes lost to a collection: " + lost);

        FunctionDescriptor plain = FunctionDescriptor.ofVoid();
        MethodHandle target = MethodHandles.lookup().findStatic(Main.class, "fail", plain.toMethodType());
        try {
            Linker.nativeLinker().downcallHandle(Linker.nativeLinker().upcallStub(target, plain, Arena.global()), plain).invokeExact();
        } finally {
            System.out.println("the exception came back");
        }
    }
}
