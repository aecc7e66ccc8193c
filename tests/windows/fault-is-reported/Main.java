// A fault in C is reported with the Java stack, through the frames of a call to C, one back to Java, and one to C again.
public class Main {
    static native void descend(int levels);

    public static void main(String[] args) {
        System.loadLibrary("fault");
        descend(1);
    }
}
