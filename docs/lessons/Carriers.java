public class Carriers {
    public static void main(String[] args) throws Exception {
        Thread.ofVirtual().name("host").start(Carriers::host).join();
    }

    static void host() {
        Thread.ofVirtual().name("guest").start(() -> System.out.println("guest runs"));
        System.out.println("host has " + Tea.KIND);
        Thread.yield();
        System.out.println("host goes on");
    }
}

class Tea {
    static final String KIND;

    static {
        Thread.yield();
        KIND = "oolong";
    }
}
