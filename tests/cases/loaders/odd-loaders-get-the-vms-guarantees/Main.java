// The VM locks a loader that is not parallel capable, notices a request that comes back to itself, checks each
// answer, and gives racing threads one class, initialised once.
import java.io.FileInputStream;
import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;

public class Main {
    public static final AtomicInteger INITIALISED = new AtomicInteger();

    static byte[] bytesOf(String name) {
        try (FileInputStream in = new FileInputStream("out/" + name + ".class")) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    interface Answer { Class<?> to(Serial loader, String name) throws ClassNotFoundException; }

    static class Serial extends ClassLoader {
        final Answer answer;
        Serial(Answer answer) { this.answer = answer; }
        public Class<?> loadClass(String name) throws ClassNotFoundException {
            return name.startsWith("java.") ? super.loadClass(name) : answer.to(this, name);
        }
        Class<?> define(String name) {
            byte[] bytes = bytesOf(name);
            return defineClass(null, bytes, 0, bytes.length);
        }
        Class<?> recorded(String name) { return findLoadedClass(name); }
    }

    static class Parallel extends ClassLoader {
        static { registerAsParallelCapable(); }
        volatile boolean locked;
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            locked |= Thread.holdsLock(this);
            if (!name.startsWith("Racer")) return super.loadClass(name, resolve);
            synchronized (getClassLoadingLock(name)) {
                Class<?> known = findLoadedClass(name);
                byte[] bytes = bytesOf(name);
                return known != null ? known : defineClass(name, bytes, 0, bytes.length);
            }
        }
    }

    static void ask(String label, String name, Answer answer) {
        Serial loader = new Serial(answer);
        try {
            Class<?> found = Class.forName(name, false, loader);
            System.out.println(label + ": " + found.getName() + ", recorded " + (loader.recorded("Plain") != null));
        } catch (Throwable error) {
            System.out.println(label + ": " + error.getClass().getName() + ", still locked " + Thread.holdsLock(loader));
        }
    }

    public static void main(String[] args) throws Exception {
        ask("locked", "Plain", (loader, name) -> Thread.holdsLock(loader) ? loader.define(name) : null);
        ask("delegated", "Plain", (loader, name) -> Plain.class);
        ask("array", "[[LPlain;", (loader, name) -> Plain.class);
        ask("null", "Plain", (loader, name) -> null);
        ask("primitive", "int", (loader, name) -> int.class);
        ask("throws", "Plain", (loader, name) -> { throw new IllegalStateException(); });
        ask("asks the VM again", "Plain", (loader, name) -> Class.forName(name, false, loader));
        ask("defines one and answers another", "Plain", (loader, name) -> { loader.define(name); return Plain.class; });

        boolean oneClass = true, locked = false;
        for (int round = 0; round < 50; round++) {
            Parallel loader = new Parallel();
            CountDownLatch start = new CountDownLatch(1);
            Object[] seen = new Object[4];
            Thread[] threads = new Thread[seen.length];
            for (int i = 0; i < threads.length; i++) {
                int index = i;
                threads[i] = new Thread(() -> {
                    try {
                        start.await();
                        seen[index] = Class.forName("Racer", true, loader).getMethod("parent").invoke(null);
                    } catch (Exception e) {
                        throw new AssertionError(e);
                    }
                });
                threads[i].start();
            }
            start.countDown();
            for (Thread thread : threads) thread.join();
            for (Object type : seen) oneClass &= type == loader.loadClass("RacerParent");
            locked |= loader.locked;
        }
        System.out.println("one class " + oneClass + ", locked " + locked + ", initialised " + INITIALISED.get());
    }
}

class Plain {}

class RacerParent {}
