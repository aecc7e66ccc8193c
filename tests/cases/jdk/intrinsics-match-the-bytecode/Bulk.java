import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.Arrays;

class Bulk extends Trial {
    static Object element(Class<?> type) {
        long bits = oneIn(3) ? below(3) - 1 : RANDOM.nextLong();
        if (type == boolean.class) return bits > 0;
        if (type == byte.class) return (byte) bits;
        if (type == char.class) return (char) bits;
        if (type == short.class) return (short) bits;
        if (type == int.class) return (int) bits;
        if (type == long.class) return bits;
        if (type == float.class) return (float) Numbers.real();
        return Numbers.real();
    }

    static Object array(Class<?> type, int length) {
        Object array = Array.newInstance(type, length);
        for (int i = 0; i < length; i++) Array.set(array, i, element(type));
        return array;
    }

    static void ofPrimitives(Class<?> type) {
        Class<?> arrays = type.arrayType();
        repeat(type + " arrays", 60, () -> {
            int length = size(400), from = index(length), to = oneIn(9) ? index(length) : from + index(length - from);
            Object first = array(type, length), second = Array.newInstance(type, length);
            System.arraycopy(first, 0, second, 0, length);
            if (length > 0 && !oneIn(4)) Array.set(second, below(length), element(type));
            see(Arrays.class.getMethod("hashCode", arrays).invoke(null, first));
            see(Arrays.class.getMethod("equals", arrays, arrays).invoke(null, first, oneIn(20) ? null : second));
            see(Arrays.class.getMethod("mismatch", arrays, arrays).invoke(null, first, second));
            see(Arrays.class.getMethod("compare", arrays, int.class, int.class, arrays, int.class, int.class)
                    .invoke(null, first, from, to, second, from, length));
            if (type != boolean.class) {
                Arrays.class.getMethod("sort", arrays, int.class, int.class).invoke(null, first, from, to);
                see(first);
            }
            Arrays.class.getMethod("fill", arrays, int.class, int.class, type).invoke(null, second, index(from), to, element(type));
            see(second);
        });
    }

    static Object[] objects() {
        Object[] array = (Object[]) Array.newInstance(oneOf(Object.class, Number.class, Comparable.class, Integer.class), size(300));
        for (int i = 0; i < array.length; i++) {
            Object value = oneIn(60) ? oneOf("text", 2.5) : oneIn(9) ? null : (Object) below(1000);
            if (array.getClass().getComponentType().isInstance(value)) array[i] = value;
        }
        return array;
    }

    static void run() {
        for (Class<?> type : new Class<?>[] {boolean.class, byte.class, char.class, short.class, int.class, long.class, float.class, double.class}) {
            ofPrimitives(type);
        }
        repeat("object arrays", 300, () -> {
            Object[] source = objects(), target = objects();
            int count = index(Math.min(source.length, target.length));
            try {
                System.arraycopy(source, index(source.length - count), target, index(target.length - count), count);
                Arrays.fill(target, size(9), index(target.length), oneOf("text", 7, null));
                see(Arrays.copyOf(source, size(400) - 1));
            } finally {
                see(target);
            }
        });
        repeat("buffers", 200, () -> {
            byte[] first = bytes(9 + size(200)), second = first.clone();
            second[below(second.length)] ^= below(2);
            int from = size(8);
            see(ByteBuffer.wrap(first).position(from).mismatch(ByteBuffer.wrap(second).position(from)));
            see(ByteBuffer.wrap(first).asIntBuffer().compareTo(ByteBuffer.wrap(second).asIntBuffer()));
        });
    }
}
