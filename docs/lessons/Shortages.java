import java.util.ArrayList;
import java.util.List;

public class Shortages {
    static List<Object> kept = new ArrayList<>();

    public static void main(String[] args) throws Exception {
        for (int kind = 1; kind <= 5; kind++) {
            try {
                exhaust(kind);
            } catch (VirtualMachineError error) {
                kept.clear();
                System.out.println("caught " + error);
            }
        }
    }

    static void exhaust(int kind) throws Exception {
        if (kind == 1) kept.add(new long[8_000_000]);
        if (kind == 2) kept.add(new byte[Integer.MAX_VALUE]);
        while (kind == 3) kept.add(new int[20_000]);
        while (kind == 4) kept.add(new Shelf().loadClass("Cup"));
        if (kind == 5) exhaust(kind);
    }
}
