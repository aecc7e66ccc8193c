// A stream of providers makes no instance until it is asked for one, and does not outlive a reload.
import java.util.*;
import java.util.stream.Stream;

public class Main {
    public static class Tea implements Runnable {
        public Tea() { System.out.println("making tea"); }
        public void run() {}
    }

    public static class Coffee implements Runnable {
        public Coffee() { System.out.println("making coffee"); }
        public void run() {}
    }

    public static void main(String[] args) {
        ServiceLoader<Runnable> loader = ServiceLoader.load(Runnable.class);
        System.out.println(loader.stream().map(ServiceLoader.Provider::type).toList());
        loader.stream().filter(provider -> provider.type() == Coffee.class).forEach(ServiceLoader.Provider::get);
        for (Runnable drink : loader) drink.run();
        loader.reload();
        Stream<ServiceLoader.Provider<Runnable>> stale = loader.stream();
        loader.reload();
        try {
            stale.findFirst();
        } catch (ConcurrentModificationException e) {
            System.out.println("stale");
        }
    }
}
