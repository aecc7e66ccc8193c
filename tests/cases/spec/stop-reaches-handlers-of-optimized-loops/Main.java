// Thread.stop throws inside loops that call nothing, however they are nested or inlined, and their handlers find
// their variables and release their monitors (JLS 11.1.3). A thread that is stopped before it starts runs nothing.
import java.util.function.Consumer;

@SuppressWarnings({"deprecation", "removal"})
public class Main {
    static final Object LOCK = new Object();
    static volatile boolean spinning, forever = true;
    static int turns;

    static void spin(int limit) {
        for (int i = 0; i < limit || limit < 0; i++) turns++;
    }

    static synchronized void spinLocked() {
        spinning = true;
        while (forever) turns++;
    }

    static void onlyTheHandlerUsesIt(StringBuilder log) {
        String note = new String("kept");
        try {
            spinning = true;
            while (true) {}
        } finally {
            log.append(note);
        }
    }

    static void inlinedUnderAHandler(int limit, StringBuilder log) {
        try {
            synchronized (LOCK) {
                spin(limit);
            }
        } catch (ThreadDeath death) {
            log.append("caught, holds the lock ").append(Thread.holdsLock(LOCK));
        }
    }

    static void handlerInsideTheLoop(StringBuilder log) {
        int[] counts = new int[4];
        spinning = true;
        for (int i = 0; ; i++) {
            try {
                counts[i & 3]++;
            } catch (ArithmeticException never) {
                log.append("wrong handler");
            }
        }
    }

    static boolean isIn(Thread thread, String method) {
        StackTraceElement[] frames = thread.getStackTrace();
        return frames.length > 0 && frames[0].getMethodName().equals(method);
    }

    static void stop(String name, String loop, Consumer<StringBuilder> body) throws InterruptedException {
        StringBuilder log = new StringBuilder();
        Thread target = new Thread(() -> body.accept(log));
        spinning = false;
        target.setDaemon(true);
        target.start();
        while (!spinning || !isIn(target, loop)) Thread.sleep(5);
        Thread.sleep(200);
        System.gc();
        target.stop();
        target.join(60_000);
        synchronized (LOCK) {
            synchronized (Main.class) {
                System.out.println(name + ": " + target.getState() + " [" + log + "]");
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        stop("a variable", "onlyTheHandlerUsesIt", Main::onlyTheHandlerUsesIt);
        stop("a synchronized method", "spinLocked", log -> spinLocked());
        stop("a handler inside", "handlerInsideTheLoop", Main::handlerInsideTheLoop);
        for (int i = 0; i < 50_000; i++) inlinedUnderAHandler(3, null);
        stop("an inlined loop", "spin", log -> {
            spinning = true;
            inlinedUnderAHandler(-1, log);
        });

        Thread stillborn = new Thread(() -> System.out.println("it ran"));
        stillborn.stop();
        stillborn.start();
        stillborn.join();
        System.out.println("stopped before its start: " + stillborn.getState());
    }
}
