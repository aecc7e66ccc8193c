// Textbook algorithms on arrays: backtracking, permutations, dynamic programming, sorting, graphs and grids.
public class Searching {
    final boolean[] columns = new boolean[9], rising = new boolean[18], falling = new boolean[18];
    int[] parent, heap = new int[1 << 16];
    int heapSize, seed = 74755;

    int random() { return seed = (seed * 1309 + 13849) & 65535; }

    int queens(int row) {
        if (row == 9) return 1;
        int count = 0;
        for (int c = 0; c < 9; c++) {
            if (columns[c] || rising[row + c] || falling[row - c + 8]) continue;
            columns[c] = rising[row + c] = falling[row - c + 8] = true;
            count += queens(row + 1);
            columns[c] = rising[row + c] = falling[row - c + 8] = false;
        }
        return count;
    }

    static void swap(int[] a, int i, int j) {
        int kept = a[i];
        a[i] = a[j];
        a[j] = kept;
    }

    static int permute(int[] a, int n) {
        if (n == 1) return a[0] < a[1] ? 1 : 0;
        int count = 0;
        for (int i = n - 1; i >= 0; i--) {
            swap(a, i, n - 1);
            count += permute(a, n - 1);
            swap(a, i, n - 1);
        }
        return count;
    }

    static int distance(char[] a, char[] b) {
        int[][] d = new int[a.length + 1][b.length + 1];
        for (int i = 1; i <= a.length; i++)
            for (int j = 1; j <= b.length; j++)
                d[i][j] = a[i - 1] == b[j - 1] ? d[i - 1][j - 1] + 1 : Math.max(d[i - 1][j], d[i][j - 1]);
        long[] ways = new long[20_000];
        ways[0] = 1;
        for (int coin = 1; coin < 60; coin++) for (int v = coin; v < ways.length; v++) ways[v] += ways[v - coin];
        return d[a.length][b.length] + (int) ways[999];
    }

    static void quicksort(int[] a, int low, int high) {
        if (high - low < 12) {
            for (int i = low + 1; i <= high; i++) {
                int value = a[i], j = i - 1;
                for (; j >= low && a[j] > value; j--) a[j + 1] = a[j];
                a[j + 1] = value;
            }
            return;
        }
        int pivot = a[(low + high) >>> 1], i = low, j = high;
        while (i <= j) {
            while (a[i] < pivot) i++;
            while (a[j] > pivot) j--;
            if (i <= j) swap(a, i++, j--);
        }
        quicksort(a, low, j);
        quicksort(a, i, high);
    }

    static int search(int[] a, int key) {
        int low = 0, high = a.length;
        while (low < high) {
            int middle = (low + high) / 2;
            if (a[middle] < key) low = middle + 1;
            else high = middle;
        }
        return low;
    }

    int find(int x) {
        while (parent[x] != x) x = parent[x] = parent[parent[x]];
        return x;
    }

    void push(int value) {
        int at = heapSize++;
        for (; at > 0 && heap[(at - 1) >> 1] > value; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
        heap[at] = value;
    }

    static int life(int size) {
        byte[][] grid = new byte[size][size];
        for (int i = 0; i < size * size; i += 3) grid[i / size][i * 7 % size] = 1;
        int alive = 0;
        for (int round = 0; round < 15; round++) {
            byte[][] next = new byte[size][size];
            for (int y = 0; y < size; y++) {
                for (int x = 0; x < size; x++) {
                    int near = 0;
                    for (int dy = -1; dy <= 1; dy++)
                        for (int dx = -1; dx <= 1; dx++)
                            if ((dx != 0 || dy != 0) && x + dx >= 0 && x + dx < size) near += grid[(y + dy + size) % size][x + dx];
                    alive += next[y][x] = (byte) (near == 3 || near == 2 && grid[y][x] == 1 ? 1 : 0);
                }
            }
            grid = next;
        }
        return alive;
    }

    public static void main(String[] args) {
        Searching s = new Searching();
        int[] data = new int[150_000];
        char[] text = new char[1_200];
        s.parent = new int[65536];
        for (int i = 0; i < s.parent.length; i++) s.parent[i] = i;
        for (int i = 0; i < data.length; i++) text[i % text.length] = (char) ('a' + (data[i] = s.random()) % 7);
        long sum = 0;
        for (int value : data) {
            s.parent[s.find(value)] = s.find(s.random() / 2);
            if (s.heapSize == s.heap.length) s.heapSize = 0;
            s.push(value);
        }
        quicksort(data, 0, data.length - 1);
        for (int i = 0; i < 100_000; i++) sum += search(data, s.random());
        for (int i = 0; i < 10; i++) sum += s.queens(0);
        sum += permute(new int[] {1, 2, 3, 4, 5, 6, 7, 8, 9}, 9) + life(100);
        System.out.println(sum + distance(text, new StringBuilder(new String(text)).reverse().toString().toCharArray()));
    }
}
