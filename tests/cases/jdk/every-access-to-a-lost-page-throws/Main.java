// However a program touches a page that its mapped file no longer has, that thread gets an InternalError, at the access
// or soon after (Javadoc of MappedByteBuffer). Each way is tried cold, and again once it is hot.
import java.io.RandomAccessFile;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Field;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import sun.misc.Unsafe;

public class Main {
    static final int SIZE = 1 << 20, KEPT = 1 << 16, LOST = SIZE / 2;
    static final VarHandle INTS = MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.nativeOrder());
    static final VarHandle LONGS = MethodHandles.byteBufferViewVarHandle(long[].class, ByteOrder.nativeOrder());
    static volatile Object scratch;
    static long sum;

    static boolean fails(IntConsumer access, int place) {
        try {
            access.accept(place);
            // HotSpot throws when the thread next calls into the VM.
            for (int i = 0; i < 20; i++) scratch = new int[i][2];
            return false;
        } catch (InternalError e) {
            return true;
        }
    }

    public static void main(String[] args) throws Exception {
        Field theUnsafe = Unsafe.class.getDeclaredField("theUnsafe");
        theUnsafe.setAccessible(true);
        Unsafe unsafe = (Unsafe) theUnsafe.get(null);
        RandomAccessFile file = new RandomAccessFile("data", "rw");
        MappedByteBuffer buffer = file.getChannel().map(FileChannel.MapMode.READ_WRITE, 0, SIZE);
        long address = unsafe.getLong(buffer, unsafe.objectFieldOffset(Buffer.class.getDeclaredField("address")));
        file.setLength(KEPT);

        Map<String, IntConsumer> ways = new LinkedHashMap<>();
        ways.put("get byte", at -> sum += buffer.get(at));
        ways.put("get char", at -> sum += unsafe.getChar(address + at));
        ways.put("get short", at -> sum += unsafe.getShort(address + at));
        ways.put("get int", at -> sum += unsafe.getInt(address + at));
        ways.put("get long", at -> sum += unsafe.getLong(address + at));
        ways.put("get double", at -> sum += unsafe.getDouble(address + at));
        ways.put("get unaligned", at -> sum += buffer.getLong(at + 1));
        ways.put("get volatile", at -> sum += unsafe.getIntVolatile(null, address + at));
        ways.put("put byte", at -> buffer.put(at, (byte) 1));
        ways.put("put short", at -> unsafe.putShort(address + at, (short) 1));
        ways.put("put float", at -> unsafe.putFloat(address + at, 1));
        ways.put("put long", at -> unsafe.putLong(address + at, 1));
        ways.put("put unaligned", at -> buffer.putInt(at + 1, 1));
        ways.put("put volatile", at -> unsafe.putLongVolatile(null, address + at, 1));
        ways.put("copy out", at -> buffer.get(at, new byte[100]));
        ways.put("copy in", at -> buffer.put(at, new byte[100]));
        ways.put("copy within", at -> unsafe.copyMemory(address, address + at, 100));
        ways.put("copy swapped out", at -> buffer.asIntBuffer().get(at / 4, new int[100]));
        ways.put("copy swapped in", at -> buffer.asLongBuffer().put(at / 8, new long[100]));
        ways.put("mismatch", at -> sum += buffer.slice(at, 64).mismatch(ByteBuffer.allocate(64)));
        ways.put("in a lock", at -> { synchronized (buffer) { sum += buffer.get(at); } });
        // These end HotSpot's process, so `tests/robustness.rs` asks for them.
        if (args.length > 0) {
            ways.clear();
            ways.put("fill", at -> unsafe.setMemory(address + at, 100, (byte) 1));
            ways.put("compare and set int", at -> INTS.compareAndSet(buffer, at, 0, 1));
            ways.put("compare and set long", at -> LONGS.compareAndSet(buffer, at, 0L, 1L));
            ways.put("compare and exchange", at -> sum += (int) INTS.compareAndExchange(buffer, at, 0, 1));
            ways.put("get and add", at -> sum += (int) INTS.getAndAdd(buffer, at, 1));
            ways.put("get and set", at -> sum += (long) LONGS.getAndSet(buffer, at, 1L));
        }

        for (String way : ways.keySet()) {
            IntConsumer access = ways.get(way);
            boolean cold = fails(access, LOST);
            for (int i = 0; i < 6000; i++) access.accept(4096);
            System.out.println(way + ": " + cold + " " + fails(access, LOST) + " " + fails(access, 4096));
        }
        System.out.println(Thread.holdsLock(buffer));
    }
}
