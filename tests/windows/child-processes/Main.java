// The JDK's DLLs work against the stand-in for jvm.dll. A wait for a child is in C, and an interrupt must end it.
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;

public class Main {
    public static void main(String[] args) throws Exception {
        Process child = new ProcessBuilder("cmd", "/c", "set /p line= & exit 7").start();
        Thread main = Thread.currentThread();
        new Thread(() -> {
            while (!main.getStackTrace()[0].getMethodName().equals("waitForInterruptibly")) Thread.yield();
            main.interrupt();
        }).start();
        try {
            child.waitFor();
        } catch (InterruptedException expected) {
            System.out.println("interrupted");
        }
        child.getOutputStream().close();
        System.out.println(child.waitFor());

        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Socket client = new Socket(server.getInetAddress(), server.getLocalPort())) {
            client.getOutputStream().write(42);
            System.out.println(server.accept().getInputStream().read());
        }
        System.out.println(java.lang.management.ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() > 0);
    }
}
