// Ctrl-Break dumps the threads, and the program goes on until Ctrl-C ends it.
public class Main {
    public static void main(String[] args) throws InterruptedException {
        System.out.println("ready");
        Thread.sleep(Long.MAX_VALUE);
    }
}
