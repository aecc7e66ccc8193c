// The record of a <clinit> that failed on a virtual thread names the platform thread on which it ran.
public class Main {
    static class Broken {
        static int value = Integer.parseInt("none");
    }

    static void use() {
        try {
            System.out.println(Broken.value);
        } catch (LinkageError error) {
            System.out.println(error.getCause());
        }
    }

    public static void main(String[] args) throws Exception {
        Thread.ofVirtual().name("first").start(Main::use).join();
        use();
    }
}
