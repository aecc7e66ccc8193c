// Ctrl-Break dumps the threads, and the program goes on.
public class Main {
    public static void main(String[] args) throws java.io.IOException {
        System.out.println("ready");
        System.in.read();
        System.out.println("went on");
    }
}
