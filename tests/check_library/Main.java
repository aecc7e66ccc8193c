import java.io.Serializable;
import java.util.*;
import java.util.function.Supplier;

/** Names only what the embedded library has, though much of it is inherited, or linked by the VM. */
public class Main {
    record Point(int x, int y) {}

    static class Names extends ArrayList<String> {
        int changes() {
            return modCount;
        }
    }

    public static void main(String[] args) {
        Runnable serializable = (Runnable & Serializable) () -> System.out.println("it ran");
        serializable.run();
        Supplier<Names> names = Names::new;
        Deque<Point> points = new ArrayDeque<>(List.of(new Point(1, 2)));
        System.out.println(names.get().stream().count() + " " + points.toString() + args.clone().length);
    }
}
