// Using virtual threads may initialise VirtualThread, whose helper threads must start without complaint.
public class Main {
    public static void main(String[] args) throws Exception {
        Runnable walk = () -> System.out.println(StackWalker.getInstance().<String>walk(
            frames -> frames.findFirst().orElseThrow().getClassName()));
        Thread.startVirtualThread(walk).join();
        Class.forName("java.lang.VirtualThread");
        Thread.sleep(300);
    }
}
