// The first OutOfMemoryError has a stack trace, even when small live objects leave no room at all.
public class Main {
    static final class Node {
        Node next = chain;
    }

    static Node chain;

    static void fill() {
        while (true) chain = new Node();
    }

    public static void main(String[] args) {
        try {
            fill();
        } catch (OutOfMemoryError e) {
            chain = null;
            System.out.println(e);
            for (StackTraceElement frame : e.getStackTrace()) System.out.println(frame);
        }
    }
}
