// redefineClasses gives new calls the new code, however they are made and wherever the old code was inlined. A frame
// that is running goes on in the old code, with its own constants. A change of shape is refused, and changes nothing.
import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.function.IntSupplier;

public class Main {
    static Instrumentation instrumentation;

    public static void premain(String options, Instrumentation given) { instrumentation = given; }

    static void redefine(String folder) throws Exception {
        instrumentation.redefineClasses(new ClassDefinition(Shop.class, Files.readAllBytes(Path.of(folder, "Shop.class"))));
    }

    static class Branch extends Shop {}

    public static void main(String[] args) throws Throwable {
        Shop shop = new Branch();
        IntSupplier reference = shop::price, lambda = Shop.discount();
        MethodHandle handle = MethodHandles.lookup().findVirtual(Shop.class, "price", MethodType.methodType(int.class));
        Method before = Shop.class.getMethod("price");
        Throwable early = Shop.failure();

        // Each of these loops ends only when it calls the new code.
        CountDownLatch hot = new CountDownLatch(2);
        Thread[] spinners = {
            new Thread(() -> { for (long turn = 0; Shop.version() == 1; turn++) if (turn % 300_000 == 0 && turn > 0) once(hot, 0); }),
            new Thread(() -> { for (long turn = 0; shop.price() == 10; turn++) if (turn % 300_000 == 0 && turn > 0) once(hot, 1); }),
        };
        for (Thread spinner : spinners) spinner.start();
        hot.await();

        System.out.println(Shop.around(() -> {
            redefine("second");
            return null;
        }));
        for (Thread spinner : spinners) spinner.join();
        System.out.println(Shop.around(() -> null));
        System.out.println("calls: " + shop.price() + " " + reference.getAsInt() + " " + (int) handle.invokeExact(shop)
                + " " + before.invoke(shop) + " " + lambda.getAsInt() + ", made " + Shop.made);
        System.out.println("old reflection: " + before.getAnnotation(Label.class).value());
        System.out.println("new reflection: " + Branch.class.getMethod("price").getAnnotation(Label.class).value()
                + " " + Shop.class.getAnnotation(Label.class).value());
        System.out.println("traces: " + early.getStackTrace()[0].getMethodName() + " " + Shop.failure().getStackTrace()[0]);

        for (String change : new String[] {"field", "method", "fewer", "modifier", "supertype", "final", "nest", "name", "cut", "wrong"}) {
            try {
                redefine("refused/" + change);
            } catch (UnsupportedOperationException | LinkageError e) {
                System.out.println(change + ": " + e);
            }
        }
        System.out.println("after the refusals: " + shop.price());
        redefine("out");
        System.out.println("back: " + shop.price() + " " + Shop.class.getAnnotation(Label.class).value());
    }

    static final boolean[] counted = new boolean[2];

    static void once(CountDownLatch latch, int who) {
        if (!counted[who]) latch.countDown();
        counted[who] = true;
    }
}
