// Ctrl-C runs the shutdown hooks.
public class Main {
    public static void main(String[] args) throws InterruptedException {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        System.out.println("ready");
        Thread.sleep(Long.MAX_VALUE);
    }
}
