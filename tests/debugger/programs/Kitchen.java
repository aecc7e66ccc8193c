import java.net.*;

public class Kitchen {
    static final StringBuilder oven = new StringBuilder(), bell = new StringBuilder();
    static volatile boolean isOpen = true;
    static volatile long stirs;
    static volatile int orders;
    static ServerSocket door;

    static void stir() {
        try {
            for (long round = 0; ; round++) {
                stirs = round;
                if (round % 1000 == 0) Thread.yield();
            }
        } catch (IllegalStateException e) {
            System.out.println("the cook is stopped");
        }
    }

    static synchronized void bake() {
        synchronized (oven) {
            synchronized (oven) {
                try {
                    Thread.sleep(1_000_000);
                } catch (InterruptedException e) {
                    System.out.println("the baker is interrupted");
                }
            }
        }
    }

    static void queue() {
        synchronized (oven) {
            orders += 10;
        }
    }

    static void listen() {
        synchronized (bell) {
            try {
                while (isOpen) bell.wait();
                bell.wait(1);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
    }

    static void answer() {
        try (Socket guest = door.accept()) {
            orders++;
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    static int knock() throws Exception {
        new Socket(door.getInetAddress(), door.getLocalPort()).close();
        Thread.sleep(200);
        return orders;
    }

    static boolean ring() {
        synchronized (bell) {
            isOpen = false;
            bell.notify();
        }
        return true;
    }

    static RuntimeException reason() {
        return new IllegalStateException();
    }

    static Thread hire(ThreadGroup staff, String name, Runnable job, String method, Thread.State state) throws Exception {
        Thread thread = new Thread(staff, job, name);
        thread.start();
        while (thread.getState() != state || !isIn(thread, method)) Thread.sleep(10);
        return thread;
    }

    static boolean isIn(Thread thread, String method) {
        StackTraceElement[] trace = thread.getStackTrace();
        return trace.length > 0 && trace[0].getMethodName().startsWith(method) && trace[0].isNativeMethod() != method.equals("queue");
    }

    public static void main(String[] args) throws Exception {
        door = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        ThreadGroup staff = new ThreadGroup("staff");
        Thread baker = hire(staff, "baker", Kitchen::bake, "sleep", Thread.State.TIMED_WAITING);
        Thread second = hire(staff, "second", Kitchen::queue, "queue", Thread.State.BLOCKED);
        Thread waiter = hire(staff, "waiter", Kitchen::listen, "wait", Thread.State.WAITING);
        Thread porter = hire(staff, "porter", Kitchen::answer, "accept", Thread.State.RUNNABLE);
        Thread cook = new Thread(staff, Kitchen::stir, "cook");
        cook.start();
        while (stirs == 0) Thread.sleep(10);
        cook.join(); // all hired
        for (Thread each : new Thread[] {porter, waiter, baker, second}) each.join(); // cook gone
        System.out.println(orders + " orders");
    }
}
