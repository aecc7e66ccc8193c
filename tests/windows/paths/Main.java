// Path's algebra on seeded paths with drives, shares, both separators and both cases.
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.Callable;

public class Main {
    static final Random RANDOM = new Random(17);
    static final String[] ROOTS = {"", "", "C:\\", "c:/", "D:\\", "C:b\\", "\\", "//host/share/", "\\\\HOST\\share\\"};
    static final String[] PARTS = {"a\\", "A/", "b\\", "b", "\\", ".\\", "..\\"};

    static String outcome(Callable<?> body) {
        try {
            return String.valueOf(body.call());
        } catch (Exception e) {
            return e.toString();
        }
    }

    static Path any() {
        StringBuilder text = new StringBuilder(ROOTS[RANDOM.nextInt(ROOTS.length)]);
        for (int i = RANDOM.nextInt(4); i > 0; i--) text.append(i == 1 ? "" : "a\\").append(PARTS[RANDOM.nextInt(PARTS.length)]);
        return text.toString().matches("\\\\\\\\[ab].*|\\\\\\\\") ? any() : Path.of(text.toString());
    }

    public static void main(String[] args) {
        for (int i = 0; i < 600; i++) {
            Path x = any(), y = any();
            System.out.println(Arrays.asList(x, y, x.isAbsolute(), x.getRoot(), x.getParent(), x.getFileName(), x.getNameCount(), x.normalize(),
                    x.resolve(y), x.startsWith(y), x.endsWith(y), x.equals(y), Integer.signum(x.compareTo(y)), x.hashCode(), outcome(() -> x.relativize(y))));
        }
        for (String text : List.of("a*b", "a:b", "C:\\a \\b", "a ", "\\\\", "\\\\host", "\\\\host\\", "/C:/a", "a\\b|")) {
            System.out.println(outcome(() -> Path.of(text)));
        }
    }
}
