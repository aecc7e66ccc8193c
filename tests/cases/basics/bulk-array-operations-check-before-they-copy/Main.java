// arraycopy, Arrays' loops and reflect.Array give the JDK's results and messages for every kind of array and bad range.
import java.lang.reflect.Array;
import java.util.*;

public class Main {
    static Object[] samples() {
        return new Object[] {new boolean[] {true, false}, new byte[] {-1, 2, 3}, new char[] {'a', 'b'}, new short[] {-3}, new int[] {1, 2, 3}, new long[] {-1L << 40},
            new float[] {0.5f}, new double[] {1.5}, new String[] {"s", null}, new Object[] {"o", 1}, new Integer[] {4, 5}, new int[][] {{1}}, "no array"};
    }

    public static void main(String[] args) {
        for (int i = 0; i < samples().length; i++) {
            Object source = samples()[i];
            for (Object target : samples()) {
                Sweep.add("copy", () -> { System.arraycopy(source, 0, target, 0, 2); return "done"; });
                Sweep.add("copied", () -> target);
            }
            for (int index = -1; index < 2; index++) {
                int at = index;
                Sweep.add("get", () -> Array.get(source, at));
                Sweep.add("getInt", () -> Array.getInt(source, at));
                Sweep.add("getDouble", () -> Array.getDouble(source, at));
                Sweep.add("setShort", () -> { Array.setShort(source, at, (short) -9); return source; });
                for (Object value : new Object[] {null, true, (byte) -5, 'c', 7, 8L, 1.5f, "t"}) Sweep.add("set", () -> { Array.set(source, at, value); return source; });
            }
        }
        int[] edges = {-1, 0, 1, 3, 40, 41, Integer.MAX_VALUE};
        for (int from : edges) {
            for (int to : edges) {
                int[] numbers = new int[40];
                for (int i = 0; i < 40; i++) numbers[i] = i * i;
                for (int count : edges) Sweep.add("overlap", () -> { System.arraycopy(numbers, from, numbers, to, count); return Arrays.hashCode(numbers); });
                Sweep.add("fill", () -> { Arrays.fill(numbers, from, to, -1); return numbers; });
                Sweep.add("equals", () -> List.of(Arrays.equals(numbers, numbers.clone()), Arrays.equals(numbers, new int[40]), Arrays.equals(numbers, null)));
            }
        }
        Sweep.add("fill objects", () -> { Object[] all = new String[3]; Arrays.fill(all, "x"); return all; });
        Sweep.add("fill objects", () -> { Arrays.fill(new String[1], 1); return "stored"; });
        for (int length : new int[] {-1, 0, 1, 3}) Sweep.add("copyOf", () -> { Object[] copy = Arrays.copyOf(new String[] {"a", "b"}, length); return new Object[] {copy.getClass(), copy}; });
        Sweep.add("hash", () -> List.of(Arrays.hashCode(new byte[] {-1, 2, -3, 4, 5}), Arrays.hashCode(new char[] {0xffff}), Arrays.hashCode((int[]) null)));
        for (int[] lengths : new int[][] {{}, {2, 0, -1}, {1, 2}, new int[256]}) Sweep.add("new", () -> Array.newInstance(char.class, lengths));
        Sweep.add("new", () -> Array.newInstance(void.class, 1));
        Sweep.print();
    }
}
