// Under -Xrs a signal ends the process at once, with no shutdown hooks.
public class Main {
    public static void main(String[] args) throws Exception {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        System.out.println("ready");
        Thread.sleep(20_000);
    }
}
