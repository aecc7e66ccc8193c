package q;

public class Plain extends Base implements Face {
    public int open;
    public static int shared;
    public final int fixed = hashCode();
    public static final int constant = 1;
    private int own;
    int local;
    protected static int guarded;

    public Plain() {}
    private Plain(int own) {}
    Plain(long local) {}

    public static Object make() { return new Plain(); }
    public void open() {}
    public static void shared() {}
    private void own() {}
    void local() {}
    protected static void guarded() {}
    public native void outside();
}

class Hidden {}

interface HiddenFace {}
