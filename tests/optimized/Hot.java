import java.util.ArrayList;
import java.util.List;

/** Hot loops whose objects do or do not escape. The argument chooses one. */
public class Hot {
    static final class Counter {
        private int value;

        Counter(int value) { this.value = value; }

        synchronized int next() { return ++value; }
    }

    static Counter kept;

    static long local() {
        long sum = 0;
        for (int i = 0; i < 3_000_000; i++) sum += new Counter(i).next();
        return sum;
    }

    static long stored() {
        long sum = 0;
        for (int i = 0; i < 3_000_000; i++) sum += (kept = new Counter(i)).next();
        return sum;
    }

    static int total(List<Counter> counters) {
        int sum = 0;
        for (Counter counter : counters) sum += counter.value;
        return sum;
    }

    static long iterated() {
        List<Counter> counters = new ArrayList<>(List.of(new Counter(1), new Counter(2)));
        long sum = 0;
        for (int i = 0; i < 3_000_000; i++) sum += total(counters);
        return sum;
    }

    /** The second loop has never run when the first is optimized. */
    static long phases() {
        long sum = 0;
        for (int i = 0; i < 100_000; i++) sum += i;
        for (int i = 0; i < 3_000_000; i++) sum += new Counter(i).next();
        return sum;
    }

    public static void main(String[] args) {
        System.out.println(switch (args[0]) {
            case "local" -> local();
            case "stored" -> stored();
            case "iterated" -> iterated();
            default -> phases();
        });
    }
}
