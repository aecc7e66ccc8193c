// With room to spare, a soft reference is cleared once it has gone unused for -XX:SoftRefLRUPolicyMSPerMB for each free
// megabyte, and is kept while it is in use.
import java.lang.ref.SoftReference;

public class Main {
    public static void main(String[] args) throws Exception {
        SoftReference<int[]> used = new SoftReference<>(new int[10]), unused = new SoftReference<>(new int[10]);
        for (int round = 0; round < 4; round++) {
            Thread.sleep(50);
            used.get();
            System.gc();
        }
        System.out.println("used: " + !used.refersTo(null) + ", unused: " + !unused.refersTo(null));
    }
}
