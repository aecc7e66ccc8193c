package java.util;

/** The stable sort of objects: halves are sorted and merged, down to short pieces that are sorted by insertion. */
final class MergeSort<T> {
    private static final int SHORT = 32;

    private final T[] array;
    private final Comparator<? super T> order;
    /** Holds the left half during a merge. */
    private T[] buffer;

    private MergeSort(T[] array, Comparator<? super T> order) {
        this.array = array;
        this.order = order;
    }

    @SuppressWarnings("unchecked")
    static <T> void sort(T[] array, int from, int to, Comparator<? super T> comparator) {
        if (to - from < 2) return;
        MergeSort<T> sorter = new MergeSort<>(array, Orders.orNatural(comparator));
        int sorted = sorter.leadingRun(from, to);
        if (sorted < to && to - from >= SHORT) sorter.buffer = (T[]) new Object[(to - from) / 2];
        sorter.sort(from, sorted, to);
    }

    static void reverse(Object[] array, int from, int to) {
        for (to--; from < to; from++, to--) {
            Object element = array[from];
            array[from] = array[to];
            array[to] = element;
        }
    }

    /** Finds how far the elements are in order already, or strictly in reverse, which is put right. */
    private int leadingRun(int from, int to) {
        boolean falling = order.compare(array[from + 1], array[from]) < 0;
        int end = from + 2;
        while (end < to && order.compare(array[end], array[end - 1]) < 0 == falling) end++;
        if (falling) reverse(array, from, end);
        return end;
    }

    /** The elements before {@code sorted} are known to be in order. */
    private void sort(int from, int sorted, int to) {
        if (sorted >= to) return;
        if (to - from < SHORT) {
            insert(from, Math.max(sorted, from + 1), to);
            return;
        }
        int middle = from + to >>> 1;
        sort(from, sorted, middle);
        sort(middle, sorted, to);
        if (order.compare(array[middle], array[middle - 1]) < 0) merge(from, middle, to);
    }

    private void insert(int from, int sorted, int to) {
        T[] array = this.array;
        Comparator<? super T> order = this.order;
        for (; sorted < to; sorted++) {
            T element = array[sorted];
            int low = from;
            for (int high = sorted; low < high; ) {
                int middle = low + high >>> 1;
                if (order.compare(element, array[middle]) < 0) high = middle;
                else low = middle + 1;
            }
            System.arraycopy(array, low, array, low + 1, sorted - low);
            array[low] = element;
        }
    }

    private void merge(int from, int middle, int to) {
        T[] array = this.array;
        T[] left = buffer;
        Comparator<? super T> order = this.order;
        int count = middle - from;
        System.arraycopy(array, from, left, 0, count);
        int taken = 0;
        int next = middle;
        T first = left[0];
        T second = array[next];
        try {
            while (true) {
                if (order.compare(second, first) < 0) {
                    array[from++] = second;
                    if (++next == to) return;
                    second = array[next];
                } else {
                    array[from++] = first;
                    if (++taken == count) return;
                    first = left[taken];
                }
            }
        } finally {
            // Also when the comparator throws, so that no element is lost.
            System.arraycopy(left, taken, array, from, count - taken);
        }
    }
}
