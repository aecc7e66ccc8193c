// A virtual thread gives up its one carrier from hot and cold code, lambdas, method handles, reflection and deep recursion.
// Its variables come through collections, and its stack trace holds its own frames only.
import java.lang.invoke.*;
import java.lang.reflect.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

public class Main {
    record Pair(long number, String text) {}

    /** Returns only if the carrier is free to run another thread meanwhile. */
    static void giveWay() {
        CountDownLatch done = new CountDownLatch(1);
        Thread.startVirtualThread(done::countDown);
        try { done.await(); } catch (InterruptedException e) { throw new AssertionError(e); }
    }

    static long small(int round, double weight) {
        Pair pair = new Pair(round * 3L, "x" + round % 7);
        if (round % 1000 == 0) giveWay();
        if (round % 20_000 == 0) collectWhileParked();
        return pair.number() + pair.text().length() + (long) weight;
    }

    static void collectWhileParked() {
        Thread self = Thread.currentThread();
        CountDownLatch done = new CountDownLatch(1);
        Thread.ofPlatform().start(() -> {
            while (self.getState() != Thread.State.WAITING) Thread.yield();
            System.gc();
            done.countDown();
        });
        try { done.await(); } catch (InterruptedException e) { throw new AssertionError(e); }
    }

    static long hot() {
        long sum = 0;
        for (int round = 0; round < 80_000; round++) sum += small(round, round / 3.0);
        return sum;
    }

    static long deep(int depth) {
        int[] own = {depth};
        if (depth == 0) collectWhileParked();
        return depth == 0 ? 0 : deep(depth - 1) + own[0];
    }

    public static long called(int value) {
        giveWay();
        if (value < 0) throw new ArithmeticException("negative");
        return value * 2L;
    }

    public Main(String name) {
        if (name != null) giveWay();
    }

    public static String name(boolean waits) {
        if (waits) giveWay();
        return "named";
    }

    static List<String> own(StackTraceElement[] trace) {
        return Arrays.stream(trace).filter(it -> it.getClassName().equals("Main")).map(StackTraceElement::getMethodName).toList();
    }

    static void body(Method usedBefore, Constructor<Main> constructor) throws Throwable {
        System.out.println("hot " + hot());
        System.out.println("deep " + deep(2000));
        LongSupplier lambda = () -> called(4);
        System.out.println("lambda " + lambda.getAsLong());
        MethodHandle handle = MethodHandles.lookup().findStatic(Main.class, "called", MethodType.methodType(long.class, int.class));
        System.out.println("handle " + (long) MethodHandles.insertArguments(handle, 0, 5).invokeExact());
        Method method = Main.class.getMethod("called", int.class);
        System.out.println("reflection " + method.invoke(null, 6) + " " + usedBefore.invoke(null, true) + " " + usedBefore.invoke(null, true));
        System.out.println("constructor " + constructor.newInstance("x").getClass());
        try {
            method.invoke(null, -1);
        } catch (InvocationTargetException e) {
            System.out.println("thrown " + e.getCause() + " " + own(e.getCause().getStackTrace()));
        }
        StackTraceElement[] trace = new Throwable().getStackTrace();
        System.out.println("bottom " + trace[trace.length - 1].getClassName() + "." + trace[trace.length - 1].getMethodName());
        System.out.println("walked " + StackWalker.getInstance().walk(frames -> frames.map(StackWalker.StackFrame::getMethodName).toList()));
        try {
            deep(Integer.MAX_VALUE);
        } catch (StackOverflowError e) {
            giveWay();
            System.out.println("overflowed, and went on");
        }
    }

    static volatile boolean spins = true, isSpinning;

    static void spin() {
        isSpinning = true;
        while (spins) Thread.onSpinWait();
        LockSupport.park();
    }

    public static void main(String[] args) throws Exception {
        Method usedBefore = Main.class.getMethod("name", boolean.class);
        Constructor<Main> constructor = Main.class.getConstructor(String.class);
        Runnable startsHandles = () -> {};
        usedBefore.invoke(null, false);
        constructor.newInstance((String) null);
        Thread.startVirtualThread(() -> {
            try { body(usedBefore, constructor); } catch (Throwable e) { e.printStackTrace(); }
        }).join();

        Thread spinner = Thread.startVirtualThread(Main::spin);
        while (!isSpinning) Thread.sleep(1);
        System.out.println("mounted " + own(spinner.getStackTrace()));
        Thread.getAllStackTraces().forEach((thread, trace) -> {
            if (thread.getName().contains("worker")) System.out.println("its carrier " + own(trace) + " " + trace[0].getMethodName());
        });
        spins = false;
        while (spinner.getState() != Thread.State.WAITING) Thread.sleep(1);
        System.out.println("parked " + own(spinner.getStackTrace()) + " " + spinner.getStackTrace()[0].getMethodName());
        spinner.interrupt();
        spinner.join();
        System.out.println("ended " + spinner.getStackTrace().length);
    }
}
