import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** Each JDK's image has other names. So they are held against a copy in the heap, which only the bytecode reads. */
class ImageNames extends Trial {
    static Method method(String name, Class<?>... types) throws Exception {
        Method method = Class.forName("jdk.internal.jimage.ImageStringsReader").getDeclaredMethod(name, types);
        method.setAccessible(true);
        return method;
    }

    static ByteBuffer mappedNames() throws Exception {
        Class<?> reader = Class.forName("jdk.internal.jimage.BasicImageReader");
        Path path = Path.of(System.getProperty("java.home"), "lib", "modules");
        Field names = reader.getDeclaredField("strings");
        names.setAccessible(true);
        return (ByteBuffer) names.get(reader.getMethod("open", Path.class).invoke(null, path));
    }

    static void run() throws Exception {
        Method hash = method("unmaskedHashCode", String.class, int.class);
        Method read = method("stringFromByteBuffer", ByteBuffer.class, int.class);
        Method match = method("stringFromByteBufferMatches", ByteBuffer.class, int.class, String.class, int.class);
        ByteBuffer mapped = mappedNames();
        ByteBuffer copy = ByteBuffer.allocate(mapped.limit()).put(mapped.duplicate().clear());

        repeat("ImageStringsReader.unmaskedHashCode", 300, () -> {
            String name = "java/lang/Object".substring(below(17)) + oneOf("", "", "", "\0", "\u00e9", "\u4e2d") + below(99);
            see(hash.invoke(null, oneIn(30) ? null : name, RANDOM.nextInt()));
        });
        repeat("ImageStringsReader.stringFromByteBuffer", 300, () -> {
            int offset = below(1 << 16);
            see(read.invoke(null, mapped, offset).equals(read.invoke(null, copy, offset)));
        });
        repeat("ImageStringsReader.stringFromByteBufferMatches", 600, () -> {
            int offset = below(1 << 16);
            String name = (String) read.invoke(null, copy, offset);
            String cut = name.substring(0, name.length() / 2);
            String path = "/" + oneOf(name, name, cut, cut + "?") + oneOf("", ".class", "\u00e9");
            int from = oneOf(1, 1, 1, 0, path.length(), path.length() + 1);
            see(match.invoke(null, mapped, offset, path, from).equals(match.invoke(null, copy, offset, path, from)));
        });
    }
}
