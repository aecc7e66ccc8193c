package java.util;

import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.function.BinaryOperator;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Operations on arrays, once for each type of element. */
@SuppressWarnings({"unchecked", "serial"})
public class Arrays {
    /** How many elements {@code fill} stores one by one. */
    private static final int SEED = 32;

    private Arrays() {}

    /** Returns {@code to}. */
    private static int checkRange(int length, int from, int to) {
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        if (from < 0) throw new ArrayIndexOutOfBoundsException(from);
        if (to > length) throw new ArrayIndexOutOfBoundsException(to);
        return to;
    }

    private static int span(int from, int to) {
        if (to - from < 0) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    /** The next length of a growing array; {@code needed} is negative if it overflowed. */
    static int grownLength(int length, int needed) {
        if (needed < 0) throw new OutOfMemoryError("Required array length is too large");
        return Math.max(needed, (int) Math.min(length * 3L / 2, Integer.MAX_VALUE - 8));
    }

    public static void sort(byte[] array) { sort(array, 0, array.length); }
    public static void sort(char[] array) { sort(array, 0, array.length); }
    public static void sort(short[] array) { sort(array, 0, array.length); }
    public static void sort(int[] array) { sort(array, 0, array.length); }
    public static void sort(long[] array) { sort(array, 0, array.length); }
    public static void sort(float[] array) { sort(array, 0, array.length); }
    public static void sort(double[] array) { sort(array, 0, array.length); }
    public static void sort(Object[] array) { sort(array, 0, array.length); }

    /** These sort as sort does, on the calling thread: the contract leaves the degree of parallelism open. */
    public static void parallelSort(byte[] array) { sort(array); }
    public static void parallelSort(char[] array) { sort(array); }
    public static void parallelSort(short[] array) { sort(array); }
    public static void parallelSort(int[] array) { sort(array); }
    public static void parallelSort(long[] array) { sort(array); }
    public static void parallelSort(float[] array) { sort(array); }
    public static void parallelSort(double[] array) { sort(array); }
    public static <T extends Comparable<? super T>> void parallelSort(T[] array) { sort(array); }
    public static <T> void parallelSort(T[] array, Comparator<? super T> order) { sort(array, order); }
    public static void parallelSort(byte[] array, int from, int to) { sort(array, from, to); }
    public static void parallelSort(char[] array, int from, int to) { sort(array, from, to); }
    public static void parallelSort(short[] array, int from, int to) { sort(array, from, to); }
    public static void parallelSort(int[] array, int from, int to) { sort(array, from, to); }
    public static void parallelSort(long[] array, int from, int to) { sort(array, from, to); }
    public static void parallelSort(float[] array, int from, int to) { sort(array, from, to); }
    public static void parallelSort(double[] array, int from, int to) { sort(array, from, to); }

    public static <T extends Comparable<? super T>> void parallelSort(T[] array, int from, int to) {
        sort(array, from, to);
    }

    public static <T> void parallelSort(T[] array, int from, int to, Comparator<? super T> order) {
        sort(array, from, to, order);
    }

    public static void sort(byte[] array, int from, int to) {
        QuickSort.sort(array, from, checkRange(array.length, from, to));
    }

    public static void sort(char[] array, int from, int to) {
        QuickSort.sort(array, from, checkRange(array.length, from, to));
    }

    public static void sort(short[] array, int from, int to) {
        QuickSort.sort(array, from, checkRange(array.length, from, to));
    }

    public static void sort(int[] array, int from, int to) {
        QuickSort.sort(array, from, checkRange(array.length, from, to));
    }

    public static void sort(long[] array, int from, int to) {
        QuickSort.sort(array, from, checkRange(array.length, from, to));
    }

    public static void sort(float[] array, int from, int to) {
        QuickSort.sort(array, from, checkRange(array.length, from, to));
    }

    public static void sort(double[] array, int from, int to) {
        QuickSort.sort(array, from, checkRange(array.length, from, to));
    }

    public static void sort(Object[] array, int from, int to) { sort(array, from, to, null); }
    public static <T> void sort(T[] array, Comparator<? super T> order) { sort(array, 0, array.length, order); }

    public static <T> void sort(T[] array, int from, int to, Comparator<? super T> order) {
        MergeSort.sort(array, from, checkRange(array.length, from, to), order);
    }

    public static int binarySearch(byte[] array, byte key) { return binarySearch(array, 0, array.length, key); }
    public static int binarySearch(char[] array, char key) { return binarySearch(array, 0, array.length, key); }
    public static int binarySearch(short[] array, short key) { return binarySearch(array, 0, array.length, key); }
    public static int binarySearch(int[] array, int key) { return binarySearch(array, 0, array.length, key); }
    public static int binarySearch(long[] array, long key) { return binarySearch(array, 0, array.length, key); }
    public static int binarySearch(float[] array, float key) { return binarySearch(array, 0, array.length, key); }
    public static int binarySearch(double[] array, double key) { return binarySearch(array, 0, array.length, key); }
    public static int binarySearch(Object[] array, Object key) { return binarySearch(array, 0, array.length, key); }

    public static int binarySearch(byte[] array, int from, int to, byte key) {
        return search(from, checkRange(array.length, from, to), i -> Byte.compare(array[i], key));
    }

    public static int binarySearch(char[] array, int from, int to, char key) {
        return search(from, checkRange(array.length, from, to), i -> Character.compare(array[i], key));
    }

    public static int binarySearch(short[] array, int from, int to, short key) {
        return search(from, checkRange(array.length, from, to), i -> Short.compare(array[i], key));
    }

    public static int binarySearch(int[] array, int from, int to, int key) {
        for (int last = checkRange(array.length, from, to) - 1; from <= last; ) {
            int middle = from + last >>> 1;
            if (array[middle] == key) return middle;
            if (array[middle] < key) from = middle + 1;
            else last = middle - 1;
        }
        return ~from;
    }

    public static int binarySearch(long[] array, int from, int to, long key) {
        for (int last = checkRange(array.length, from, to) - 1; from <= last; ) {
            int middle = from + last >>> 1;
            if (array[middle] == key) return middle;
            if (array[middle] < key) from = middle + 1;
            else last = middle - 1;
        }
        return ~from;
    }

    public static int binarySearch(float[] array, int from, int to, float key) {
        return search(from, checkRange(array.length, from, to), i -> Float.compare(array[i], key));
    }

    public static int binarySearch(double[] array, int from, int to, double key) {
        return search(from, checkRange(array.length, from, to), i -> Double.compare(array[i], key));
    }

    public static int binarySearch(Object[] array, int from, int to, Object key) {
        return binarySearch(array, from, to, key, null);
    }

    public static <T> int binarySearch(T[] array, T key, Comparator<? super T> order) {
        return binarySearch(array, 0, array.length, key, order);
    }

    public static <T> int binarySearch(T[] array, int from, int to, T key, Comparator<? super T> order) {
        return search(from, checkRange(array.length, from, to), i -> Orders.orNatural(order).compare(array[i], key));
    }

    /** {@code side} compares the element at an index with the key. */
    private static int search(int from, int to, IntUnaryOperator side) {
        for (int last = to - 1; from <= last; ) {
            int middle = from + last >>> 1;
            int order = side.applyAsInt(middle);
            if (order == 0) return middle;
            if (order < 0) from = middle + 1;
            else last = middle - 1;
        }
        return ~from;
    }

    public static void fill(boolean[] array, boolean value) { fill(array, 0, array.length, value); }
    public static void fill(byte[] array, byte value) { fill(array, 0, array.length, value); }
    public static void fill(char[] array, char value) { fill(array, 0, array.length, value); }
    public static void fill(short[] array, short value) { fill(array, 0, array.length, value); }
    public static void fill(int[] array, int value) { fill(array, 0, array.length, value); }
    public static void fill(long[] array, long value) { fill(array, 0, array.length, value); }
    public static void fill(float[] array, float value) { fill(array, 0, array.length, value); }
    public static void fill(double[] array, double value) { fill(array, 0, array.length, value); }
    public static void fill(Object[] array, Object value) { fill(array, 0, array.length, value); }

    public static void fill(boolean[] array, int from, int to, boolean value) {
        for (int i = from, end = seedEnd(array.length, from, to); i < end; i++) array[i] = value;
        spread(array, from, to);
    }

    public static void fill(byte[] array, int from, int to, byte value) {
        for (int i = from, end = seedEnd(array.length, from, to); i < end; i++) array[i] = value;
        spread(array, from, to);
    }

    public static void fill(char[] array, int from, int to, char value) {
        for (int i = from, end = seedEnd(array.length, from, to); i < end; i++) array[i] = value;
        spread(array, from, to);
    }

    public static void fill(short[] array, int from, int to, short value) {
        for (int i = from, end = seedEnd(array.length, from, to); i < end; i++) array[i] = value;
        spread(array, from, to);
    }

    public static void fill(int[] array, int from, int to, int value) {
        for (int i = from, end = seedEnd(array.length, from, to); i < end; i++) array[i] = value;
        spread(array, from, to);
    }

    public static void fill(long[] array, int from, int to, long value) {
        for (int i = from, end = seedEnd(array.length, from, to); i < end; i++) array[i] = value;
        spread(array, from, to);
    }

    public static void fill(float[] array, int from, int to, float value) {
        for (int i = from, end = seedEnd(array.length, from, to); i < end; i++) array[i] = value;
        spread(array, from, to);
    }

    public static void fill(double[] array, int from, int to, double value) {
        for (int i = from, end = seedEnd(array.length, from, to); i < end; i++) array[i] = value;
        spread(array, from, to);
    }

    public static void fill(Object[] array, int from, int to, Object value) {
        for (int i = from, end = seedEnd(array.length, from, to); i < end; i++) array[i] = value;
        spread(array, from, to);
    }

    private static int seedEnd(int length, int from, int to) {
        return from + Math.min(checkRange(length, from, to) - from, SEED);
    }

    /** Repeats the first {@link #SEED} elements of a range over the rest, by copies that double in length. */
    private static void spread(Object array, int from, int to) {
        for (int done = SEED, step; done < to - from; done += step) {
            step = Math.min(done, to - from - done);
            System.arraycopy(array, from, array, from + done, step);
        }
    }

    public static boolean[] copyOf(boolean[] array, int length) {
        return copy(array, array.length, 0, new boolean[length], length);
    }

    public static byte[] copyOf(byte[] array, int length) {
        return copy(array, array.length, 0, new byte[length], length);
    }

    public static char[] copyOf(char[] array, int length) {
        return copy(array, array.length, 0, new char[length], length);
    }

    public static short[] copyOf(short[] array, int length) {
        return copy(array, array.length, 0, new short[length], length);
    }

    public static int[] copyOf(int[] array, int length) {
        return copy(array, array.length, 0, new int[length], length);
    }

    public static long[] copyOf(long[] array, int length) {
        return copy(array, array.length, 0, new long[length], length);
    }

    public static float[] copyOf(float[] array, int length) {
        return copy(array, array.length, 0, new float[length], length);
    }

    public static double[] copyOf(double[] array, int length) {
        return copy(array, array.length, 0, new double[length], length);
    }

    public static boolean[] copyOfRange(boolean[] array, int from, int to) {
        return copy(array, array.length, from, new boolean[span(from, to)], to - from);
    }

    public static byte[] copyOfRange(byte[] array, int from, int to) {
        return copy(array, array.length, from, new byte[span(from, to)], to - from);
    }

    public static char[] copyOfRange(char[] array, int from, int to) {
        return copy(array, array.length, from, new char[span(from, to)], to - from);
    }

    public static short[] copyOfRange(short[] array, int from, int to) {
        return copy(array, array.length, from, new short[span(from, to)], to - from);
    }

    public static int[] copyOfRange(int[] array, int from, int to) {
        return copy(array, array.length, from, new int[span(from, to)], to - from);
    }

    public static long[] copyOfRange(long[] array, int from, int to) {
        return copy(array, array.length, from, new long[span(from, to)], to - from);
    }

    public static float[] copyOfRange(float[] array, int from, int to) {
        return copy(array, array.length, from, new float[span(from, to)], to - from);
    }

    public static double[] copyOfRange(double[] array, int from, int to) {
        return copy(array, array.length, from, new double[span(from, to)], to - from);
    }

    public static <T> T[] copyOf(T[] array, int length) { return (T[]) copyOf(array, length, array.getClass()); }

    public static <T, U> T[] copyOf(U[] array, int length, Class<? extends T[]> type) {
        return copy(array, array.length, 0, Arrays.<T>newArray(type, length), length);
    }

    public static <T> T[] copyOfRange(T[] array, int from, int to) {
        return (T[]) copyOfRange(array, from, to, array.getClass());
    }

    public static <T, U> T[] copyOfRange(U[] array, int from, int to, Class<? extends T[]> type) {
        return copy(array, array.length, from, Arrays.<T>newArray(type, span(from, to)), to - from);
    }

    private static <T> T[] newArray(Class<?> type, int length) {
        return (T[]) (type == Object[].class ? new Object[length] : Array.newInstance(type.getComponentType(), length));
    }

    private static <A> A copy(Object source, int sourceLength, int from, A target, int targetLength) {
        System.arraycopy(source, from, target, 0, Math.min(sourceLength - from, targetLength));
        return target;
    }

    public static int mismatch(boolean[] a, boolean[] b) {
        int common = Math.min(a.length, b.length);
        for (int i = 0; i < common; i++) if (a[i] != b[i]) return i;
        return a.length == b.length ? -1 : common;
    }

    public static int mismatch(byte[] a, byte[] b) {
        int common = Math.min(a.length, b.length);
        for (int i = 0; i < common; i++) if (a[i] != b[i]) return i;
        return a.length == b.length ? -1 : common;
    }

    public static int mismatch(char[] a, char[] b) {
        int common = Math.min(a.length, b.length);
        for (int i = 0; i < common; i++) if (a[i] != b[i]) return i;
        return a.length == b.length ? -1 : common;
    }

    public static int mismatch(short[] a, short[] b) {
        int common = Math.min(a.length, b.length);
        for (int i = 0; i < common; i++) if (a[i] != b[i]) return i;
        return a.length == b.length ? -1 : common;
    }

    public static int mismatch(int[] a, int[] b) {
        int common = Math.min(a.length, b.length);
        for (int i = 0; i < common; i++) if (a[i] != b[i]) return i;
        return a.length == b.length ? -1 : common;
    }

    public static int mismatch(long[] a, long[] b) {
        int common = Math.min(a.length, b.length);
        for (int i = 0; i < common; i++) if (a[i] != b[i]) return i;
        return a.length == b.length ? -1 : common;
    }

    public static int mismatch(float[] a, float[] b) {
        int common = Math.min(a.length, b.length);
        for (int i = 0; i < common; i++) if (Float.compare(a[i], b[i]) != 0) return i;
        return a.length == b.length ? -1 : common;
    }

    public static int mismatch(double[] a, double[] b) {
        int common = Math.min(a.length, b.length);
        for (int i = 0; i < common; i++) if (Double.compare(a[i], b[i]) != 0) return i;
        return a.length == b.length ? -1 : common;
    }

    public static int mismatch(Object[] a, Object[] b) {
        int common = Math.min(a.length, b.length);
        for (int i = 0; i < common; i++) if (!Objects.equals(a[i], b[i])) return i;
        return a.length == b.length ? -1 : common;
    }

    public static boolean equals(boolean[] a, boolean[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(byte[] a, byte[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(char[] a, char[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(short[] a, short[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(int[] a, int[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(long[] a, long[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(float[] a, float[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(double[] a, double[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(Object[] a, Object[] b) {
        return a == b || a != null && b != null && a.length == b.length && mismatch(a, b) < 0;
    }

    public static boolean equals(byte[] a, int aFrom, int aTo, byte[] b, int bFrom, int bTo) {
        checkRange(a.length, aFrom, aTo);
        checkRange(b.length, bFrom, bTo);
        return equals(copyOfRange(a, aFrom, aTo), copyOfRange(b, bFrom, bTo));
    }

    public static boolean equals(char[] a, int aFrom, int aTo, char[] b, int bFrom, int bTo) {
        checkRange(a.length, aFrom, aTo);
        checkRange(b.length, bFrom, bTo);
        return equals(copyOfRange(a, aFrom, aTo), copyOfRange(b, bFrom, bTo));
    }

    public static boolean equals(int[] a, int aFrom, int aTo, int[] b, int bFrom, int bTo) {
        checkRange(a.length, aFrom, aTo);
        checkRange(b.length, bFrom, bTo);
        return equals(copyOfRange(a, aFrom, aTo), copyOfRange(b, bFrom, bTo));
    }

    public static boolean equals(Object[] a, int aFrom, int aTo, Object[] b, int bFrom, int bTo) {
        checkRange(a.length, aFrom, aTo);
        checkRange(b.length, bFrom, bTo);
        return equals(copyOfRange(a, aFrom, aTo), copyOfRange(b, bFrom, bTo));
    }

    public static <T> boolean equals(T[] a, T[] b, Comparator<? super T> order) {
        return compare(a, b, order) == 0;
    }

    public static <T extends Comparable<? super T>> int compare(T[] a, T[] b) {
        return compare(a, b, Comparator.nullsFirst(Comparator.<T>naturalOrder()));
    }

    public static <T> int compare(T[] a, T[] b, Comparator<? super T> order) {
        Objects.requireNonNull(order);
        if (a == null || b == null) return Boolean.compare(a != null, b != null);
        for (int i = 0; i < a.length && i < b.length; i++) {
            int difference = a[i] == b[i] ? 0 : order.compare(a[i], b[i]);
            if (difference != 0) return difference;
        }
        return a.length - b.length;
    }

    public static int compare(boolean[] a, boolean[] b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        int at = mismatch(a, b);
        return at >= 0 && at < a.length && at < b.length ? Boolean.compare(a[at], b[at]) : a.length - b.length;
    }

    public static int compare(byte[] a, byte[] b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        int at = mismatch(a, b);
        return at >= 0 && at < a.length && at < b.length ? Byte.compare(a[at], b[at]) : a.length - b.length;
    }

    public static int compare(char[] a, char[] b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        int at = mismatch(a, b);
        return at >= 0 && at < a.length && at < b.length ? Character.compare(a[at], b[at]) : a.length - b.length;
    }

    public static int compare(short[] a, short[] b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        int at = mismatch(a, b);
        return at >= 0 && at < a.length && at < b.length ? Short.compare(a[at], b[at]) : a.length - b.length;
    }

    public static int compare(int[] a, int[] b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        int at = mismatch(a, b);
        return at >= 0 && at < a.length && at < b.length ? Integer.compare(a[at], b[at]) : a.length - b.length;
    }

    public static int compare(long[] a, long[] b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        int at = mismatch(a, b);
        return at >= 0 && at < a.length && at < b.length ? Long.compare(a[at], b[at]) : a.length - b.length;
    }

    public static int compare(float[] a, float[] b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        int at = mismatch(a, b);
        return at >= 0 && at < a.length && at < b.length ? Float.compare(a[at], b[at]) : a.length - b.length;
    }

    public static int compare(double[] a, double[] b) {
        if (a == null || b == null) return a == b ? 0 : a == null ? -1 : 1;
        int at = mismatch(a, b);
        return at >= 0 && at < a.length && at < b.length ? Double.compare(a[at], b[at]) : a.length - b.length;
    }

    public static int hashCode(boolean[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (boolean element : array) hash = 31 * hash + Boolean.hashCode(element);
        return hash;
    }

    public static int hashCode(byte[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (byte element : array) hash = 31 * hash + element;
        return hash;
    }

    public static int hashCode(char[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (char element : array) hash = 31 * hash + element;
        return hash;
    }

    public static int hashCode(short[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (short element : array) hash = 31 * hash + element;
        return hash;
    }

    public static int hashCode(int[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (int element : array) hash = 31 * hash + element;
        return hash;
    }

    public static int hashCode(long[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (long element : array) hash = 31 * hash + Long.hashCode(element);
        return hash;
    }

    public static int hashCode(float[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (float element : array) hash = 31 * hash + Float.hashCode(element);
        return hash;
    }

    public static int hashCode(double[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (double element : array) hash = 31 * hash + Double.hashCode(element);
        return hash;
    }

    public static int hashCode(Object[] array) {
        if (array == null) return 0;
        int hash = 1;
        for (Object element : array) hash = 31 * hash + Objects.hashCode(element);
        return hash;
    }

    public static String toString(boolean[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (boolean element : array) text.append(element).append(", ");
        return closed(text);
    }

    public static String toString(byte[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (byte element : array) text.append(element).append(", ");
        return closed(text);
    }

    public static String toString(char[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (char element : array) text.append(element).append(", ");
        return closed(text);
    }

    public static String toString(short[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (short element : array) text.append(element).append(", ");
        return closed(text);
    }

    public static String toString(int[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int element : array) text.append(element).append(", ");
        return closed(text);
    }

    public static String toString(long[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (long element : array) text.append(element).append(", ");
        return closed(text);
    }

    public static String toString(float[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (float element : array) text.append(element).append(", ");
        return closed(text);
    }

    public static String toString(double[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (double element : array) text.append(element).append(", ");
        return closed(text);
    }

    public static String toString(Object[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (Object element : array) text.append(element).append(", ");
        return closed(text);
    }

    /** Ends a list whose every element is followed by a separator. */
    static String closed(StringBuilder text) {
        if (text.length() > 1) text.setLength(text.length() - 2);
        return text.append(']').toString();
    }

    public static void setAll(int[] array, IntUnaryOperator generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) array[i] = generator.applyAsInt(i);
    }

    public static void setAll(long[] array, IntToLongFunction generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) array[i] = generator.applyAsLong(i);
    }

    public static void setAll(double[] array, IntToDoubleFunction generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) array[i] = generator.applyAsDouble(i);
    }

    public static <T> void setAll(T[] array, IntFunction<? extends T> generator) {
        Objects.requireNonNull(generator);
        for (int i = 0; i < array.length; i++) array[i] = generator.apply(i);
    }

    public static void parallelSetAll(int[] array, IntUnaryOperator generator) { setAll(array, generator); }
    public static void parallelSetAll(long[] array, IntToLongFunction generator) { setAll(array, generator); }
    public static void parallelSetAll(double[] array, IntToDoubleFunction generator) { setAll(array, generator); }
    public static <T> void parallelSetAll(T[] array, IntFunction<? extends T> generator) { setAll(array, generator); }

    public static void parallelPrefix(int[] array, IntBinaryOperator operator) {
        Objects.requireNonNull(operator);
        for (int i = 1; i < array.length; i++) array[i] = operator.applyAsInt(array[i - 1], array[i]);
    }

    public static void parallelPrefix(long[] array, LongBinaryOperator operator) {
        Objects.requireNonNull(operator);
        for (int i = 1; i < array.length; i++) array[i] = operator.applyAsLong(array[i - 1], array[i]);
    }

    public static void parallelPrefix(double[] array, DoubleBinaryOperator operator) {
        Objects.requireNonNull(operator);
        for (int i = 1; i < array.length; i++) array[i] = operator.applyAsDouble(array[i - 1], array[i]);
    }

    public static <T> void parallelPrefix(T[] array, BinaryOperator<T> operator) {
        Objects.requireNonNull(operator);
        for (int i = 1; i < array.length; i++) array[i] = operator.apply(array[i - 1], array[i]);
    }

    public static <T> Stream<T> stream(T[] array) { return stream(array, 0, array.length); }
    public static IntStream stream(int[] array) { return stream(array, 0, array.length); }
    public static LongStream stream(long[] array) { return stream(array, 0, array.length); }
    public static DoubleStream stream(double[] array) { return stream(array, 0, array.length); }
    public static <T> Spliterator<T> spliterator(T[] array) { return spliterator(array, 0, array.length); }
    public static Spliterator.OfInt spliterator(int[] array) { return spliterator(array, 0, array.length); }
    public static Spliterator.OfLong spliterator(long[] array) { return spliterator(array, 0, array.length); }
    public static Spliterator.OfDouble spliterator(double[] array) { return spliterator(array, 0, array.length); }

    public static <T> Stream<T> stream(T[] array, int from, int to) {
        return StreamSupport.stream(spliterator(array, from, to), false);
    }

    public static IntStream stream(int[] array, int from, int to) {
        return StreamSupport.intStream(spliterator(array, from, to), false);
    }

    public static LongStream stream(long[] array, int from, int to) {
        return StreamSupport.longStream(spliterator(array, from, to), false);
    }

    public static DoubleStream stream(double[] array, int from, int to) {
        return StreamSupport.doubleStream(spliterator(array, from, to), false);
    }

    public static <T> Spliterator<T> spliterator(T[] array, int from, int to) {
        return Spliterators.spliterator(array, from, to, Spliterator.ORDERED | Spliterator.IMMUTABLE);
    }

    public static Spliterator.OfInt spliterator(int[] array, int from, int to) {
        return Spliterators.spliterator(array, from, to, Spliterator.ORDERED | Spliterator.IMMUTABLE);
    }

    public static Spliterator.OfLong spliterator(long[] array, int from, int to) {
        return Spliterators.spliterator(array, from, to, Spliterator.ORDERED | Spliterator.IMMUTABLE);
    }

    public static Spliterator.OfDouble spliterator(double[] array, int from, int to) {
        return Spliterators.spliterator(array, from, to, Spliterator.ORDERED | Spliterator.IMMUTABLE);
    }

    public static boolean deepEquals(Object[] a, Object[] b) { return DeepArrays.equal(a, b); }
    public static int deepHashCode(Object[] array) { return DeepArrays.hash(array); }
    public static String deepToString(Object[] array) { return DeepArrays.text(array, new java.util.ArrayList<>()); }

    @SafeVarargs
    @SuppressWarnings("varargs")
    public static <T> List<T> asList(T... elements) { return new ArrayList<>(elements); }

    /** A list of fixed size over an array. Its name shows in the message of a common bad cast. */
    private static final class ArrayList<E> extends AbstractList<E> implements RandomAccess, Serializable {
        private final E[] array;

        ArrayList(E[] array) { this.array = Objects.requireNonNull(array); }
        public int size() { return array.length; }
        public E get(int index) { return array[index]; }
        public Object[] toArray() { return copyOf(array, array.length, Object[].class); }
        public Spliterator<E> spliterator() { return Spliterators.spliterator(array, Spliterator.ORDERED); }
        public void sort(Comparator<? super E> order) { Arrays.sort(array, order); }

        public E set(int index, E element) {
            E old = array[index];
            array[index] = element;
            return old;
        }

        public Iterator<E> iterator() {
            return new Iterator<>() {
                private int position;

                public boolean hasNext() { return position < array.length; }

                public E next() {
                    if (position == array.length) throw new NoSuchElementException();
                    return array[position++];
                }
            };
        }
    }
}
