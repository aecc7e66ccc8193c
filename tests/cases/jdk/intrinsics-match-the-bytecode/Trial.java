import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.math.BigInteger;
import java.util.Random;

/** Runs a step many times, and prints one hash of all that it saw. The hash uses nothing that is replaced. */
class Trial {
    interface Step {
        void run() throws Exception;
    }

    static final Random RANDOM = new Random();
    static int scale;
    private static long hash;

    static void repeat(String name, int rounds, Step step) {
        RANDOM.setSeed(name.length());
        hash = 0;
        int thrown = 0;
        for (int round = 0; round < rounds * scale; round++) {
            try {
                step.run();
            } catch (Exception e) {
                Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
                see(cause.getClass().getName());
                see(cause.getMessage());
                thrown++;
            }
        }
        System.out.println(name + ": " + Long.toHexString(hash) + ", " + thrown + " thrown");
    }

    static void see(long value) {
        hash = (hash ^ value) * 0x9e3779b97f4a7c15L;
        hash ^= hash >>> 29;
    }

    static void see(double value) {
        see(Double.doubleToLongBits(value));
    }

    static void see(Object value) {
        if (value instanceof byte[] bytes) {
            see(bytes.length);
            for (byte each : bytes) see(each);
        } else if (value instanceof String text) {
            see(text.length());
            for (int i = 0; i < text.length(); i++) see(text.charAt(i));
        } else if (value instanceof BigInteger number) {
            see(number.signum());
            see(number.toByteArray());
        } else if (value instanceof Double || value instanceof Float) {
            see(((Number) value).doubleValue());
        } else if (value instanceof Number number) {
            see(number.longValue());
        } else if (value != null && value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) see(Array.get(value, i));
        } else {
            see(value == null ? -1 : value.hashCode());
        }
    }

    static int below(int bound) {
        return RANDOM.nextInt(bound);
    }

    static boolean oneIn(int count) {
        return below(count) == 0;
    }

    @SafeVarargs
    static <T> T oneOf(T... choices) {
        return choices[below(choices.length)];
    }

    /** Sizes of every order of magnitude. */
    static int size(int bound) {
        return below(1 + (bound >> below(1 + below(32 - Integer.numberOfLeadingZeros(bound)))));
    }

    /** Mostly from zero to `length`, and now and then not. */
    static int index(int length) {
        return oneIn(16) ? oneOf(-1, length + 1, Integer.MAX_VALUE, Integer.MIN_VALUE) : below(Math.max(length, 0) % 1000000 + 1);
    }

    static byte[] bytes(int length) {
        byte[] bytes = new byte[length];
        RANDOM.nextBytes(bytes);
        return bytes;
    }
}
