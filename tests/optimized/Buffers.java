/** Two buffers that stay on the heap. Only one of them can ever be seen by another thread. */
public class Buffers {
    static Object shared;
    static boolean sharing;

    static String confined(String a, String b) {
        StringBuffer buffer = new StringBuffer();
        buffer.append(a).append(b);
        return buffer.toString();
    }

    static String published(String a) {
        StringBuffer buffer = new StringBuffer();
        buffer.append(a);
        if (sharing) publish(buffer);
        return buffer.toString();
    }

    static void publish(Object object) {
        shared = object;
    }

    public static void main(String[] args) {
        long length = 0;
        for (int i = 0; i < 100_000; i++) length += confined("x", "y").length() + published("z").length();
        System.out.println(length);
    }
}
