// A run that Ctrl-C ends still has its page, with its source.
public class Main {
    public static void main(String[] args) {
        System.out.println("ready");
        while (true) {}
    }
}
