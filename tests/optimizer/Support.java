import java.util.*;
import java.util.function.*;

/** The fixed part of every random program: its state, and the digest of all that it observes. */
class Support {
    static final boolean TRACE = Boolean.getBoolean("trace");
    static long digest;
    static int tick;

    static boolean z;
    static byte b;
    static short s;
    static char c;
    static int i;
    static volatile long j;
    static float f;
    static double d;
    static final boolean[] zs = new boolean[8];
    static final byte[] bs = new byte[8];
    static final short[] ss = new short[8];
    static final char[] cs = new char[8];
    static int[] is = new int[8];
    static long[] js = new long[8];
    static final float[] fs = new float[8];
    static double[] ds = new double[8];
    static Box escaped = new Box(1, 2);
    static final Object[] boxes = new Box[8];
    static final Object[] things = {"text", 7, new Box(3, 4), new Heavy(5), new int[1], null, 2.5, new Box[0]};

    static final List<Integer> list = new ArrayList<>(List.of(3, -200, 7, 1000));

    static { escaped.next = escaped; }

    static void see(long value) {
        if (TRACE) System.out.println(new Throwable().getStackTrace()[1] + " " + value);
        digest = digest * 1_000_003 + value;
    }

    static void see(boolean value) { see(value ? 1 : 0); }
    static void see(double value) { see(Double.doubleToLongBits(value)); }
    static void see(int[] array) { see(array == null ? -1 : array.length + array[0] * 31L + array[array.length - 1]); }
    static void see(Box box) { see(box == null ? -1 : box.i + box.j * 31 + box.b + box.s + box.c + (long) box.d); }

    static void see(String text) {
        if (TRACE) System.out.println(text);
        digest = digest * 1_000_003 + text.hashCode();
    }

    static void see(Throwable thrown) {
        see(thrown.toString());
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (!frame.getClassName().startsWith("java.")) see(frame.getMethodName() + ":" + frame.getLineNumber());
        }
    }

    /** True about once in 23 calls, and never in the first ones. */
    static boolean rarely() { return ++tick % 23 == 0; }

    static int check(int value) {
        if ((value & 31) == 7) throw new IllegalStateException("value " + value);
        return value;
    }

    static Iterable<Integer> numbers(int count) { return rarely() ? List.of(count) : count > 3 ? list : new Range(count); }
    static Integer boxed(int value) { return value; }
    static int apply(IntUnaryOperator function, int value) { return function.applyAsInt(value); }
    static <T, R> R map(Function<T, R> function, T value) { return function.apply(value); }
    static int depth(int n, Box box) { return n <= 0 ? box.i : depth(n - 1, new Box(box.i + n, n)) + 1; }

    static void report(String kernel) {
        see(i + j + b + s + c + (z ? 1 : 0));
        see(d + f);
        see(escaped);
        for (int k = 0; k < 8; k++) {
            see(is[k] + js[k] + bs[k] + ss[k] + cs[k] + (zs[k] ? 1 : 0));
            see(ds[k] + fs[k]);
            see((Box) boxes[k]);
        }
        System.out.println(kernel + " " + digest);
        digest = tick = 0;
    }
}

interface Weighed {
    int weight();
    default int twice() { return 2 * weight(); }
}

record Pair(int i, double d) implements Weighed {
    public int weight() { return i - (int) d; }
}

class Box implements Weighed {
    boolean z;
    byte b;
    short s;
    char c;
    int i;
    long j;
    float f;
    double d;
    Box next = Support.escaped;

    Box(int i, long j) {
        this.i = i;
        this.j = j;
    }

    public int weight() { return i; }
    Box plus(Box other) { return new Box(i + other.i, j - other.j); }
    synchronized int add(int amount) { return i += amount; }
    synchronized int risky(int value) { return Support.check(value) + (Thread.holdsLock(this) ? 1 : 0); }

    Box link(Box other) {
        next = other;
        return this;
    }
}

record Range(int end) implements Iterable<Integer> {
    public Iterator<Integer> iterator() {
        return new Iterator<>() {
            int next;
            public boolean hasNext() { return next < end; }
            public Integer next() { return 100 * next++; }
        };
    }
}

class Heavy extends Box {
    Heavy(int i) { super(Support.check(i), 9); }
    public int weight() { return super.weight() * 3; }
}
