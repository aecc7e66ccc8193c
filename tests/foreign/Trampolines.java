import java.lang.foreign.*;
import java.lang.invoke.*;
import java.util.*;

/** Takes every trampoline for an automatic arena, and then lets the arena die. */
public class Trampolines {
    static final Linker linker = Linker.nativeLinker();
    static final FunctionDescriptor type = FunctionDescriptor.of(ValueLayout.JAVA_INT);

    static MemorySegment stub(int result, Arena arena) {
        return linker.upcallStub(MethodHandles.constant(int.class, result), type, arena);
    }

    static int call(MemorySegment stub) throws Throwable {
        return (int) linker.downcallHandle(type).invokeExact(stub);
    }

    static void takeAll() throws Throwable {
        Arena arena = Arena.ofAuto();
        List<MemorySegment> stubs = new ArrayList<>();
        try {
            while (true) stubs.add(stub(stubs.size(), arena));
        } catch (OutOfMemoryError e) {
            System.out.println(stubs.size() + ": " + e.getMessage());
        }
        System.out.println("the first gives " + call(stubs.getFirst()) + " and the last " + call(stubs.getLast()));
    }

    public static void main(String[] args) throws Throwable {
        takeAll();
        System.out.println("once their arena is dead, the next gives " + call(stub(-1, Arena.global())));
    }
}
