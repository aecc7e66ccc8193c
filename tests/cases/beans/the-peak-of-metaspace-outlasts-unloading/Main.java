// The peak of a pool is the most that it has held, so it stays when classes are unloaded.
import java.lang.management.*;
import java.util.*;

public class Main {
    static class Plugin {}

    static class Loader extends ClassLoader {
        Loader(byte[] bytes) { defineClass(null, bytes, 0, bytes.length); }
    }

    static final List<Loader> LOADERS = new ArrayList<>();

    static void load() throws Exception {
        byte[] bytes = Main.class.getResourceAsStream("Main$Plugin.class").readAllBytes();
        for (int i = 0; i < 1000; i++) LOADERS.add(new Loader(bytes));
    }

    public static void main(String[] args) throws Exception {
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (!pool.getName().equals("Metaspace")) continue;
            load();
            long full = pool.getUsage().getUsed();
            LOADERS.clear();
            System.gc();
            boolean fell = pool.getUsage().getUsed() < full, stayed = pool.getPeakUsage().getUsed() >= full;
            System.out.println(fell ? "the use fell" : "the use did not fall");
            System.out.println(stayed ? "the peak stayed" : "the peak fell");
        }
    }
}
