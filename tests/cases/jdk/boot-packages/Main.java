// The bootstrap loader's packages all have a Package, also once classes have been generated in them.
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Proxy;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Throwable {
        Proxy.newProxyInstance(null, new Class<?>[] {Runnable.class}, (proxy, method, arguments) -> null);
        MethodHandles.insertArguments(MethodHandles.identity(long.class), 0, 1L).invoke();
        List<Package> packages = Arrays.asList(Package.getPackages());
        System.out.println("null " + packages.contains(null));
        for (Class<?> type : List.of(String.class, List.class, MethodHandles.class))
            System.out.println(type.getPackageName() + " " + packages.contains(type.getPackage()));
    }
}
