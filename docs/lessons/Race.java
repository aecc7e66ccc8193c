public class Race {
    static Thread rival;

    public static void main(String[] args) throws Exception {
        rival = new Thread(() -> Slow.use(), "rival");
        Slow.use();
        rival.join();
    }
}

class Slow {
    static {
        Race.rival.start();
        try {
            Thread.sleep(1000);
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
        System.out.println("only " + Thread.currentThread().getName() + " runs this");
    }

    static void use() {}
}
