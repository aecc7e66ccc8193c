// An object stays strongly reachable up to Reference.reachabilityFence, however hot the method is.
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;

public class Main {
    static int rounds;

    static boolean survives(WeakReference<Object> weak) {
        if (++rounds % 10_000 == 1) System.gc();
        return weak.get() != null;
    }

    static boolean fenced() {
        Object object = new Object();
        boolean alive = survives(new WeakReference<>(object));
        Reference.reachabilityFence(object);
        return alive;
    }

    public static void main(String[] args) {
        int lost = 0;
        for (int i = 0; i < 80_000; i++) if (!fenced()) lost++;
        System.out.println("lost " + lost);
    }
}
