import java.io.FileInputStream;
import java.util.concurrent.CountDownLatch;

/** Takes much of something: Strain WHAT COUNT. It prints what it got, or the error that stopped it. */
public class Strain {
    public static void main(String[] args) throws Exception {
        int count = Integer.parseInt(args[1]);
        try {
            switch (args[0]) {
                case "classes" -> {
                    for (int i = 0; i < count; i++) Class.forName("C" + i);
                }
                case "threads" -> threads(count);
                case "files" -> {
                    for (int i = 0; i < count; i++) new FileInputStream("Strain.java").read();
                }
                case "memory" -> {
                    byte[][] blocks = new byte[count][];
                    for (int i = 0; i < count; i++) blocks[i] = new byte[1 << 20];
                }
                case "time" -> {
                    System.out.println("asleep");
                    Thread.sleep(count * 1000L);
                }
                default -> throw new IllegalArgumentException(args[0]);
            }
            System.out.println("got " + count + " " + args[0]);
        } catch (VirtualMachineError | LinkageError | ClassNotFoundException refusal) {
            System.out.println(refusal + (refusal.getCause() == null ? "" : ", because " + refusal.getCause()));
        }
    }

    /** They are all alive at once. */
    static void threads(int count) throws InterruptedException {
        CountDownLatch done = new CountDownLatch(1);
        try {
            for (int i = 0; i < count; i++) {
                new Thread(() -> {
                    try {
                        done.await();
                    } catch (InterruptedException e) {
                        throw new AssertionError(e);
                    }
                }).start();
            }
        } finally {
            done.countDown();
        }
    }
}
