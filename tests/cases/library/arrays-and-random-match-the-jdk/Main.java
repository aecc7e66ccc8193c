// Random's sequences, and Arrays' sorts, searches, copies and messages, are the JDK's.
// -Dtrace=true prints each step.
import java.util.*;
import java.util.concurrent.*;

public class Main {
    static final Random random = new Random(1);
    static long digest;

    /** Folds the result of an operation, or its exception and message, into the digest. */
    static void note(Callable<?> operation) {
        String outcome;
        try {
            outcome = String.valueOf(operation.call());
        } catch (NullPointerException | ClassCastException e) {
            outcome = e.getClass().getName();
        } catch (Exception e) {
            outcome = e.toString();
        }
        if (Boolean.getBoolean("trace")) System.out.println(outcome);
        digest = digest * 31 + outcome.hashCode();
    }

    static void report(String label) {
        System.out.println(label + " " + Long.toHexString(digest));
        digest = 0;
    }

    static void randomSequences() {
        for (int i = 0; i < 200; i++) {
            int bound = random.nextInt() >> random.nextInt(32);
            int origin = random.nextInt() >> random.nextInt(32);
            note(() -> random.nextInt(bound));
            note(() -> random.nextInt(origin, bound));
            note(() -> random.nextLong((long) bound << 32));
            note(() -> random.nextLong((long) origin << 32, (long) bound << 32));
            note(() -> Double.doubleToLongBits(random.nextDouble(bound) + random.nextDouble(origin, bound)));
            note(() -> Float.floatToIntBits(random.nextFloat(bound) + random.nextFloat(origin, bound)));
            note(() -> Double.doubleToLongBits(random.nextGaussian()));
            byte[] bytes = new byte[i % 7];
            random.nextBytes(bytes);
            note(() -> Arrays.toString(bytes) + random.nextBoolean());
        }
        report("Random");
    }

    static void sorts() {
        double[] special = {Double.NaN, 0.0, -0.0, Double.NEGATIVE_INFINITY, -1.5, 2};
        for (int length : new int[] {0, 1, 2, 15, 17, 31, 32, 33, 100, 1000}) {
            for (int shape = 0; shape < 4; shape++) {
                int form = shape;
                int[] ints = new int[length];
                Arrays.setAll(ints, i -> form == 0 ? random.nextInt() : form == 1 ? i % 3 : form == 2 ? -i : Math.min(i, length - i));
                long[] longs = new long[length];
                double[] doubles = new double[length];
                float[] floats = new float[length];
                char[] chars = new char[length];
                byte[] bytes = new byte[length];
                Integer[] boxes = new Integer[length];
                for (int i = 0; i < length; i++) {
                    longs[i] = (long) ints[i] * ints[i / 2];
                    floats[i] = (float) (doubles[i] = special[Math.floorMod(ints[i], special.length)]);
                    chars[i] = (char) (bytes[i] = (byte) ints[i]);
                    boxes[i] = ints[i];
                }
                Arrays.sort(ints);
                Arrays.sort(longs, length / 3, length);
                Arrays.sort(doubles);
                Arrays.sort(floats);
                Arrays.sort(chars);
                Arrays.sort(bytes, 0, length / 2);
                Arrays.sort(boxes, Comparator.comparingInt(n -> n / 2 % 9));
                Object[] all = {ints, longs, doubles, floats, bytes, boxes};
                note(() -> Arrays.deepToString(all) + Arrays.deepHashCode(all) + Arrays.hashCode(chars));
                note(() -> Arrays.binarySearch(ints, 1) + " " + Arrays.binarySearch(doubles, -0.0));
                Arrays.fill(ints, length / 4, length, 7);
                note(() -> Arrays.toString(ints));
            }
        }
        report("sorts");
    }

    static void ranges() {
        int[] ints = {1, 2, 3};
        String[] words = {"a", "b", "c"};
        for (int i = 0; i < 36; i++) {
            int from = i / 6 - 1;
            int to = i % 6 - 1;
            note(() -> Arrays.toString(Arrays.copyOfRange(ints, from, to)));
            note(() -> Arrays.toString(Arrays.copyOfRange(words, from, to)));
            note(() -> Arrays.compare(Arrays.copyOf(ints, to), ints));
            note(() -> Arrays.binarySearch(words, from, to, "b"));
            note(() -> Objects.checkFromToIndex(from, to, 3) + Objects.checkIndex(from, to));
            note(() -> Objects.checkFromIndexSize(from, to, 3));
        }
        report("ranges");
    }

    public static void main(String[] args) {
        randomSequences();
        sorts();
        ranges();
        Object[] loop = {1, null};
        loop[1] = loop;
        System.out.println(Arrays.deepToString(loop));
        System.out.println(new StringJoiner(", ", "<", ">").add("a").merge(new StringJoiner("-").add("b").add(null)));
        System.out.println(TimeUnit.DAYS.toNanos(Long.MIN_VALUE) + " " + TimeUnit.MILLISECONDS.toMinutes(179_999));
    }
}
