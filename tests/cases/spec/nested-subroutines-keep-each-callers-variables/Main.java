// A variable that a subroutine leaves alone may hold an object for one of its callers and a number for
// another (JVMS 4.10.2.5). Each caller gets its value back, however deep the nesting, and though objects move.
public class Main {
    static Object litter;

    static Object box(int value) { return new int[] {value}; }

    static int unbox(Object box) { return ((int[]) box)[0]; }

    static void churn() {
        System.gc();
        for (int i = 0; i < 20_000; i++) litter = new int[] {-1};
    }

    public static void main(String[] args) {
        for (int choices : new int[] {0, 0xfff, 0x555, 0xa3c}) System.out.println(Nested.run(choices));
    }
}
