import java.util.function.IntUnaryOperator;

/** Every type of variable, in callers too, through scopes, handlers, a lambda and a collection. */
public class Values {
    static final String NAME = "values";
    static long total = 1L << 40;
    static char initial = 'v';
    static Values last;

    record Pair(int left, String right) {}

    public static void main(String[] args) {
        byte small = -3;
        short medium = -300;
        boolean flag = true;
        float ratio = 1.5f;
        double precise = -0.25;
        int[] numbers = {1, 2};
        for (int number : numbers) {
            long wide = number * total;
            total += new Values().descend(number, wide, 'x');
        }
        for (char letter = 'a'; letter < 'c'; letter++) {
            String text = NAME + letter;
            initial = text.charAt(6);
        }
        try {
            numbers[2] = small + medium;
        } catch (ArrayIndexOutOfBoundsException caught) {
            flag = false;
        } finally {
            ratio *= 2;
        }
        Pair pair = new Pair(1, "one");
        IntUnaryOperator add = operand -> operand + pair.left();
        precise += add.applyAsInt(2);
    }

    synchronized long descend(int levels, long unused, char mark) {
        Object unread = new Object();
        last = this;
        if (levels == 0) {
            System.gc();
            return mark;
        }
        return 1 + descend(levels - 1, unused + 1, mark);
    }
}
