// Closing a shared arena unmaps its memory, so every access by another thread must have ended or must throw. A thread
// that is busy with a different arena does not hold the closing up.
import static java.lang.foreign.ValueLayout.*;

import java.lang.foreign.*;
import java.nio.channels.FileChannel;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.Consumer;

public class Main {
    static final int SIZE = 1 << 18;
    static volatile boolean done;
    static long sum;

    static void read(MemorySegment memory) {
        for (int i = 0; i < 2000; i++) sum += memory.getAtIndex(JAVA_LONG, i);
    }

    static void waitThenWrite(MemorySegment memory) {
        for (int i = 0; i < 20_000 && memory.scope().isAlive(); i++) sum++;
        memory.set(JAVA_INT, 0, 1);
    }

    static void copy(MemorySegment memory) {
        MemorySegment.copy(memory, 0, memory, SIZE / 2, SIZE / 2);
    }

    public static void main(String[] args) throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        MemorySegment other = Arena.ofShared().allocate(SIZE);
        Future<?> bystander = threads.submit(() -> {
            while (!done) copy(other);
        });
        List<Consumer<MemorySegment>> accesses = List.of(Main::read, Main::waitThenWrite, Main::copy);
        int refused = 0;
        try (FileChannel file = FileChannel.open(Path.of("data"), StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            for (int round = 0; round < 45; round++) {
                Arena arena = Arena.ofShared();
                MemorySegment memory = file.map(FileChannel.MapMode.READ_WRITE, 0, SIZE, arena);
                Consumer<MemorySegment> access = accesses.get(round % 3);
                CountDownLatch started = new CountDownLatch(2);
                Future<?> user = threads.submit(() -> {
                    for (; ; started.countDown()) access.accept(memory);
                });
                started.await();
                arena.close();
                try {
                    user.get();
                } catch (ExecutionException e) {
                    if (e.getCause() instanceof IllegalStateException) refused++;
                }
            }
        }
        done = true;
        bystander.get();
        threads.shutdown();
        System.out.println(refused + " threads were refused");
    }
}
