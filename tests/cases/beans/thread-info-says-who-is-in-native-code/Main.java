// A thread that reads from an empty pipe is RUNNABLE, and only isInNative tells it from one that uses the processor.
import java.lang.management.*;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;

public class Main {
    public static void main(String[] args) throws Exception {
        Pipe pipe = Pipe.open();
        Thread reader = new Thread(() -> {
            try {
                pipe.source().read(ByteBuffer.allocate(1));
            } catch (java.io.IOException e) {
                throw new AssertionError(e);
            }
        });
        reader.start();
        ThreadMXBean bean = ManagementFactory.getThreadMXBean();
        ThreadInfo info;
        do {
            Thread.sleep(10);
            info = bean.getThreadInfo(reader.getId(), 1);
        } while (info.getStackTrace().length == 0 || !info.getStackTrace()[0].getMethodName().equals("read0"));
        // It may still have been on its way into the function.
        for (int tries = 0; tries < 1000 && !info.isInNative(); tries++) {
            Thread.sleep(10);
            info = bean.getThreadInfo(reader.getId());
        }
        System.out.println(info.getThreadState() + ", in native " + info.isInNative() + ", suspended " + info.isSuspended());
        System.out.println("main in native " + bean.getThreadInfo(Thread.currentThread().getId()).isInNative());
        pipe.sink().write(ByteBuffer.allocate(1));
    }
}
