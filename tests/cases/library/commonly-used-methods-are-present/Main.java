// Methods that textbook programs reach for less often give the JDK's results.
import java.io.InputStream;
import java.io.Reader;
import java.util.Arrays;
import java.util.Collections;

public class Main {
    public static class Shown {}

    static class Checked {
        static boolean on() {
            return Checked.class.desiredAssertionStatus();
        }
    }

    final Object madeInConstructor;

    Main() {
        madeInConstructor = new Object() {};
    }

    static Object make(int[] first, long second) {
        return new Object() {};
    }

    public static void main(String[] args) throws Exception {
        System.out.println(make(null, 0).getClass().getEnclosingMethod() + " "
                + new Main().madeInConstructor.getClass().getEnclosingConstructor());
        System.out.println(Arrays.toString(Main.class.getClasses()) + String[][].class.descriptorString()
                + long.class.descriptorString() + void.class.descriptorString());
        ClassLoader loader = Main.class.getClassLoader();
        System.out.print(Checked.on());
        loader.setDefaultAssertionStatus(true);
        System.out.print(" " + Checked.on());
        loader.setPackageAssertionStatus(null, false);
        System.out.print(" " + Checked.on());
        loader.setClassAssertionStatus("Main$Checked", true);
        System.out.print(" " + Checked.on());
        loader.clearAssertionStatus();
        System.out.println(" " + Checked.on());
        int[] numbers = {3, 1, 2};
        Arrays.parallelSort(numbers);
        System.out.println(Arrays.equals(numbers, 1, 3, new int[] {2, 3}, 0, 2) + " "
                + Arrays.compare(new String[] {"a", null}, new String[] {"a", "b"}));
        char[] pair = new char[3];
        System.out.println(Character.toChars(0x1F600, pair, 1) + " " + Character.codePointAt(pair, 1) + " "
                + Character.isTitleCase('\u01C5'));
        System.out.println(Collections.EMPTY_LIST + " " + Collections.EMPTY_MAP + " " + Thread.activeCount() + " "
                + Math.multiplyFull(-1 << 31, 3));
        System.out.println(Math.scalb(1.5, 10) + " " + Math.scalb(3f, -150) + " " + Math.scalb(-1.0, 1 << 30));
        System.out.println(InputStream.nullInputStream().read() + " " + Reader.nullReader().read());
    }
}
