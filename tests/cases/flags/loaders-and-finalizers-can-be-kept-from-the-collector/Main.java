// With -Xnoclassgc a loader that has defined a class is never freed. With --finalization=disabled
// (JEP 421) an object is freed without a call of its finalize method.
import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;

public class Main {
    static volatile boolean finalized;

    @Override
    protected void finalize() {
        finalized = true;
    }

    static WeakReference<ClassLoader> dropLoader() throws Exception {
        URL[] path = {Main.class.getProtectionDomain().getCodeSource().getLocation()};
        return new WeakReference<>(new URLClassLoader(path, null).loadClass("Main").getClassLoader());
    }

    public static void main(String[] args) throws Exception {
        WeakReference<ClassLoader> loader = dropLoader();
        ReferenceQueue<Main> freed = new ReferenceQueue<>();
        PhantomReference<Main> watch = new PhantomReference<>(new Main(), freed);
        do System.gc(); while (freed.remove(20) != watch);
        System.out.println("the loader is kept " + (loader.get() != null) + ", finalized " + finalized);
    }
}
