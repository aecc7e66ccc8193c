package java.util;

/**
 * The sort of primitives: quicksort, with insertion for short ranges and heapsort where the pivots keep being bad.
 * It is written for int and long; the other types are sorted as keys of those.
 */
final class QuickSort {
    private static final int SHORT = 16;
    /** Twice the depth at which even splits finish the largest array. */
    private static final int MAX_DEPTH = 56;

    private QuickSort() {}

    static void sort(int[] array, int from, int to) { sort(array, from, to, MAX_DEPTH); }

    private static void sort(int[] array, int from, int to, int depth) {
        while (to - from > SHORT) {
            if (--depth < 0) {
                heapSort(array, from, to);
                return;
            }
            int quarter = to - from >> 2;
            int a = array[from + quarter];
            int b = array[from + to >>> 1];
            int pivot = Math.max(Math.min(a, b), Math.min(Math.max(a, b), array[to - 1 - quarter]));
            int low = from;
            int high = to - 1;
            // Both scans stop at elements equal to the pivot, which splits runs of them evenly.
            while (low <= high) {
                while (array[low] < pivot) low++;
                while (array[high] > pivot) high--;
                if (low > high) break;
                int element = array[low];
                array[low++] = array[high];
                array[high--] = element;
            }
            sort(array, from, high + 1, depth);
            from = low;
        }
        for (int next = from + 1; next < to; next++) {
            int element = array[next];
            int hole = next;
            for (int left; hole > from && (left = array[hole - 1]) > element; hole--) array[hole] = left;
            array[hole] = element;
        }
    }

    private static void heapSort(int[] array, int from, int to) {
        for (int size = to - from, unordered = size / 2; size > 1; ) {
            int element;
            if (unordered > 0) {
                element = array[from + --unordered];
            } else {
                element = array[from + --size];
                array[from + size] = array[from];
            }
            int hole = unordered;
            while (hole < size / 2) {
                int child = 2 * hole + 1;
                if (child + 1 < size && array[from + child + 1] > array[from + child]) child++;
                if (array[from + child] <= element) break;
                array[from + hole] = array[from + child];
                hole = child;
            }
            array[from + hole] = element;
        }
    }

    static void sort(long[] array, int from, int to) { sort(array, from, to, MAX_DEPTH); }

    private static void sort(long[] array, int from, int to, int depth) {
        while (to - from > SHORT) {
            if (--depth < 0) {
                heapSort(array, from, to);
                return;
            }
            int quarter = to - from >> 2;
            long a = array[from + quarter];
            long b = array[from + to >>> 1];
            long pivot = Math.max(Math.min(a, b), Math.min(Math.max(a, b), array[to - 1 - quarter]));
            int low = from;
            int high = to - 1;
            // Both scans stop at elements equal to the pivot, which splits runs of them evenly.
            while (low <= high) {
                while (array[low] < pivot) low++;
                while (array[high] > pivot) high--;
                if (low > high) break;
                long element = array[low];
                array[low++] = array[high];
                array[high--] = element;
            }
            sort(array, from, high + 1, depth);
            from = low;
        }
        for (int next = from + 1; next < to; next++) {
            long element = array[next];
            int hole = next;
            for (long left; hole > from && (left = array[hole - 1]) > element; hole--) array[hole] = left;
            array[hole] = element;
        }
    }

    private static void heapSort(long[] array, int from, int to) {
        for (int size = to - from, unordered = size / 2; size > 1; ) {
            long element;
            if (unordered > 0) {
                element = array[from + --unordered];
            } else {
                element = array[from + --size];
                array[from + size] = array[from];
            }
            int hole = unordered;
            while (hole < size / 2) {
                int child = 2 * hole + 1;
                if (child + 1 < size && array[from + child + 1] > array[from + child]) child++;
                if (array[from + child] <= element) break;
                array[from + hole] = array[from + child];
                hole = child;
            }
            array[from + hole] = element;
        }
    }

    static void sort(byte[] array, int from, int to) {
        int[] keys = new int[to - from];
        for (int i = 0; i < keys.length; i++) keys[i] = array[from + i];
        sort(keys, 0, keys.length);
        for (int i = 0; i < keys.length; i++) array[from + i] = (byte) keys[i];
    }

    static void sort(char[] array, int from, int to) {
        int[] keys = new int[to - from];
        for (int i = 0; i < keys.length; i++) keys[i] = array[from + i];
        sort(keys, 0, keys.length);
        for (int i = 0; i < keys.length; i++) array[from + i] = (char) keys[i];
    }

    static void sort(short[] array, int from, int to) {
        int[] keys = new int[to - from];
        for (int i = 0; i < keys.length; i++) keys[i] = array[from + i];
        sort(keys, 0, keys.length);
        for (int i = 0; i < keys.length; i++) array[from + i] = (short) keys[i];
    }

    static void sort(float[] array, int from, int to) {
        int[] keys = new int[to - from];
        int count = 0;
        // NaNs gather at the end, with their bits as they were.
        for (int i = to - 1; i >= from; i--) {
            if (Float.isNaN(array[i])) array[--to] = array[i];
            else keys[count++] = ordered(Float.floatToRawIntBits(array[i]));
        }
        sort(keys, 0, count);
        for (int i = 0; i < count; i++) array[from + i] = Float.intBitsToFloat(ordered(keys[i]));
    }

    static void sort(double[] array, int from, int to) {
        long[] keys = new long[to - from];
        int count = 0;
        // NaNs gather at the end, with their bits as they were.
        for (int i = to - 1; i >= from; i--) {
            if (Double.isNaN(array[i])) array[--to] = array[i];
            else keys[count++] = ordered(Double.doubleToRawLongBits(array[i]));
        }
        sort(keys, 0, count);
        for (int i = 0; i < count; i++) array[from + i] = Double.longBitsToDouble(ordered(keys[i]));
    }

    // These turn the bits of floating-point numbers into integers of the same order, and back.
    private static int ordered(int bits) { return bits ^ bits >> 31 >>> 1; }
    private static long ordered(long bits) { return bits ^ bits >> 63 >>> 1; }
}
