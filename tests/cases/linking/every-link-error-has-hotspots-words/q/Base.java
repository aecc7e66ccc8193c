package q;

public abstract class Base {
    public static int inherited;

    public Base() {}
    public Base(double onlyHere) {}

    public static void inherited() {}
    public final void last(int first, long[] second) {}
}
