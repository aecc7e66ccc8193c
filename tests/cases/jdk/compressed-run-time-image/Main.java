// A JDK made with jlink --compress runs like any other: 1 shares strings among classes, and 2 deflates them.
import java.util.stream.IntStream;

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.printf("%d %.2f%n", IntStream.range(0, 10).sum(), Math.PI);
        System.out.println(Object.class.getResourceAsStream("Object.class").readNBytes(4)[0]);
    }
}
