// A linkage error's message names the classes, members, modules and loaders concerned, in HotSpot's words.
// Main is compiled against before/, and runs against after/.
import java.io.FileInputStream;
import java.io.IOException;
import java.util.List;

public class Main {
    static class ExtendsInterface extends WasClass {}
    static class ImplementsClass implements WasInterface { public void run() {} }
    static class ExtendsFinal extends WasOpen {}
    static class ExtendsSealed extends WasUnsealed {}
    static class ImplementsSealed implements WasUnsealedFace {}
    interface ExtendsSealedFace extends WasUnsealedFace {}
    static class OverridesFinal extends Base { void sealedOff() {} }
    static class ExtendsShy extends lib.Shy {}
    static class ExtendsShyAbstract extends lib.ShyAbstract {}
    static class ImplementsShy implements lib.ShyFace {}
    static class Stale implements Grows {}
    static class Torn implements Left, Right {}
    static class Inheritor extends Redeclared { void viaSuper() { super.concrete(); } }

    public static class Item {}
    public static class Shared {
        public static Item field;
        public static void take(Item item) {}
        public void give(Item item) {}
    }
    public interface SharedFace { void give(Item item); }
    public static class ByMethod implements Runnable { public void run() { Shared.take(new Item()); } }
    public static class ByField implements Runnable { public void run() { Shared.field = new Item(); } }
    public static class ByOverride extends Shared implements Runnable { public void give(Item item) {} public void run() {} }
    public static class ByInterface implements SharedFace, Runnable { public void give(Item item) {} public void run() {} }
    public static class Later implements Runnable { public void run() { Shared.take(null); new Item(); } }

    private static int secret;
    public static class Nosy implements Runnable { public void run() { secret++; } }
    public sealed interface Closed {}
    public static final class Permitted implements Closed, Runnable { public void run() {} }

    /** Defines Item and one other class itself. */
    static class Own extends ClassLoader {
        final String other;

        Own(String other) {
            super("own", Main.class.getClassLoader());
            this.other = other;
        }

        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!List.of("Main$Item", other).contains(name)) return super.loadClass(name, resolve);
            Class<?> known = findLoadedClass(name);
            return known != null ? known : define(name);
        }

        Class<?> define(String name) {
            try (FileInputStream in = new FileInputStream("out/" + name + ".class")) {
                byte[] bytes = in.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new AssertionError(e);
            }
        }
    }

    interface Action { void run() throws Exception; }

    static void attempt(Action action) {
        try {
            action.run();
            System.out.println("no error");
        } catch (Throwable error) {
            System.out.println(withoutHashes(error.toString()));
            if (error.getCause() != null) System.out.println("  caused by " + error.getCause());
        }
    }

    static String withoutHashes(String text) {
        StringBuilder result = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            result.append(text.charAt(i));
            if (text.charAt(i) == '@') while (Character.digit(text.charAt(i + 1), 16) >= 0) i++;
        }
        return result.toString();
    }

    static class Broken { static int value = Integer.parseInt("none"); }

    public static void main(String[] args) throws Exception {
        Members members = new Members();
        attempt(() -> members.gone++);
        attempt(() -> members.hidden++);
        attempt(() -> members.nowStatic++);
        attempt(() -> Members.nowInstance++);
        attempt(() -> members.nowFinal++);
        attempt(() -> lib.Guarded.field++);
        attempt(() -> members.absent(null, null));
        attempt(() -> new Members(1L));
        attempt(() -> new Derived(1));
        attempt(() -> members.secret());
        attempt(() -> members.becomesStatic());
        attempt(() -> Members.becomesInstance());
        attempt(() -> lib.Guarded.method());
        attempt(() -> ((WasClass) null).run());
        attempt(() -> ((WasInterface) null).run());
        attempt(() -> WasClass.fixed());
        attempt(() -> WasInterface.fixed());
        attempt(() -> new lib.Shy());
        attempt(() -> lib.ShyFace[].class.getName());
        attempt(() -> User.use(new Stale()));
        attempt(() -> new Torn().pick());
        attempt(() -> ((Callable) new Quitter()).call());
        attempt(() -> ((Base) new Inheritor()).concrete());
        attempt(() -> new Inheritor().viaSuper());
        for (String name : List.of("ExtendsInterface", "ImplementsClass", "ExtendsFinal", "ExtendsSealed", "ImplementsSealed",
                "ExtendsSealedFace", "OverridesFinal", "ExtendsShy", "ExtendsShyAbstract", "ImplementsShy")) {
            attempt(() -> Class.forName("Main$" + name));
        }

        for (Object object : List.of("text", members, new int[0], new Item[0][0], new Own("").define("Main$Item").getConstructor().newInstance())) {
            attempt(() -> ((Item) object).hashCode());
        }
        attempt(() -> ((Integer) (Object) "text").intValue());
        for (String name : List.of("Main$ByMethod", "Main$ByField", "Main$ByOverride", "Main$ByInterface", "Main$Later",
                "Main$Nosy", "Main$Permitted")) {
            Own own = new Own(name);
            if (!name.equals("Main$Later")) Class.forName("Main$Item", false, own);
            attempt(() -> ((Runnable) Class.forName(name, true, own).getConstructor().newInstance()).run());
        }
        Own own = new Own("");
        own.define("Main$Item");
        attempt(() -> own.define("Main$Item"));

        attempt(() -> Broken.value++);
        attempt(() -> Broken.value++);
        attempt(() -> Class.forName("[Lno.Such;"));
        attempt(() -> Class.forName("no.Such", false, null));
        attempt(() -> Class.forName("[V"));
    }
}
