// Loops over bytes, bits and samples: compression, hashing, images, cellular automata, shortest paths and statistics.
public class Signals {
    static final int SIDE = 160;
    static final int[] WEIGHTS = {1, 2, 1, 2, 4, 2, 1, 2, 1};
    final byte[] pixels = new byte[SIDE * SIDE];
    int state = 12345;

    int random() { return (state = state * 1103515245 + 12345) >>> 16; }

    int blur() {
        int[] histogram = new int[256];
        for (int y = 1; y < SIDE - 1; y++) {
            for (int x = 1; x < SIDE - 1; x++) {
                int sum = 0;
                for (int k = 0; k < 9; k++) sum += WEIGHTS[k] * (pixels[(y + k / 3 - 1) * SIDE + x + k % 3 - 1] & 0xFF);
                histogram[Math.min(255, sum >> 4)]++;
            }
        }
        for (int i = 1; i < histogram.length; i++) histogram[i] += histogram[i - 1];
        return histogram[128];
    }

    int compress() {
        int[] last = new int[1024];
        short[] out = new short[pixels.length];
        int size = 0;
        for (int at = 0; at + 3 < pixels.length; ) {
            int hash = (pixels[at] << 5 ^ pixels[at + 1] << 2 ^ pixels[at + 2]) & 1023, from = last[hash], length = 0;
            last[hash] = at;
            while (from < at && at + length < pixels.length && pixels[from + length] == pixels[at + length]) length++;
            out[size++] = (short) (length > 2 ? -length : pixels[at]);
            at += Math.max(1, length);
        }
        return size;
    }

    long hashes() {
        long fnv = 0xcbf29ce484222325L;
        for (byte pixel : pixels) fnv = (fnv ^ pixel & 0xFF) * 0x100000001b3L;
        int low = 1, high = 0, mixed = 0;
        for (int i = 0; i < pixels.length; i++) {
            low = (low + pixels[i]) % 65521;
            high = (high + low) % 65521;
        }
        for (int i = 0; i + 3 < pixels.length; i += 4) {
            int word = pixels[i] & 0xFF | (pixels[i + 1] & 0xFF) << 8 | (pixels[i + 2] & 0xFF) << 16 | pixels[i + 3] << 24;
            mixed = (mixed << 13 | mixed >>> 19) * 5 + (word * 0xcc9e2d51 ^ ~mixed);
        }
        long[] bits = new long[1024];
        for (int i = 0; i < 20_000; i++) bits[random() >> 6] |= 1L << i;
        for (long word : bits) for (; word != 0; word &= word - 1) mixed++;
        long power = 1;
        for (long base = 3; base < 20_000; base++) power = power * base % 1_000_000_007L;
        return fnv + high + mixed + power;
    }

    int life() {
        boolean[][] cells = new boolean[60][60], next = new boolean[60][60];
        for (boolean[] row : cells) for (int x = 0; x < row.length; x++) row[x] = random() % 3 == 0;
        int alive = 0;
        for (int generation = 0; generation < 4; generation++) {
            for (int y = 0; y < 60; y++) {
                for (int x = 0; x < 60; x++) {
                    int neighbors = 0;
                    for (int dy = -1; dy <= 1; dy++)
                        for (int dx = -1; dx <= 1; dx++)
                            if ((dx != 0 || dy != 0) && cells[(y + dy + 60) % 60][(x + dx + 60) % 60]) neighbors++;
                    next[y][x] = neighbors == 3 || cells[y][x] && neighbors == 2;
                    if (next[y][x]) alive++;
                }
            }
            boolean[][] old = cells;
            cells = next;
            next = old;
        }
        return alive;
    }

    int paths() {
        int n = 50;
        int[][] distance = new int[n][n];
        for (int i = 0; i < n; i++) for (int j = 0; j < n; j++) distance[i][j] = i == j ? 0 : 1 + random() % 99;
        for (int k = 0; k < n; k++)
            for (int i = 0; i < n; i++)
                for (int j = 0; j < n; j++)
                    if (distance[i][k] + distance[k][j] < distance[i][j]) distance[i][j] = distance[i][k] + distance[k][j];
        int[] best = new int[2000];
        for (int item = 1; item < n; item++)
            for (int room = best.length - 1; room >= item; room--) best[room] = Math.max(best[room], best[room - item] + distance[0][item]);
        return best[1999];
    }

    double statistics() {
        float[] samples = new float[20_000];
        double[] a = new double[samples.length], b = new double[samples.length];
        for (int i = 0; i < samples.length; i++) samples[i] = random() / 65536f - 0.5f;
        for (int i = 1; i < samples.length; i++) samples[i] = 0.9f * samples[i - 1] + 0.1f * samples[i];
        for (int i = 0; i < a.length; i++) a[i] = samples[i];
        for (int i = 0; i < a.length; i++) b[i] = a[a.length - 1 - i];
        for (int i = 0; i < a.length; i++) b[i] += 1.5 * a[i];
        double mean = 0, dot = 0, variance = 0, largest = 0;
        for (double value : a) mean += value;
        mean /= a.length;
        for (int i = 0; i < a.length; i++) dot += a[i] * b[i];
        for (int i = 0; i < a.length; i++) variance += (a[i] - mean) * (a[i] - mean);
        for (int i = 0; i < b.length; i++) if (b[i] > largest) largest = b[i];
        return dot + variance + largest;
    }

    long plainLoops() {
        int[] one = new int[20_000], other = new int[one.length];
        long sum = 0;
        for (int i = 0; i < one.length; i++) one[i] = 7;
        for (int i = 0; i < one.length; i++) other[i] = i;
        for (int i = 0; i < one.length; i++) one[i] = other[i];
        for (int i = 0; i < one.length; i++) one[i] = one[i] + other[i];
        for (int i = 0; i < one.length; i++) sum += one[i];
        for (int i = 0; i < one.length; i++) if (one[i] == state) return i;
        for (int n = 1; n < 300; n++) for (long x = n; x != 1; x = x % 2 == 0 ? x / 2 : 3 * x + 1) sum++;
        return sum;
    }

    public static void main(String[] args) {
        Signals it = new Signals();
        double sum = 0;
        for (int round = 0; round < 12; round++) {
            for (int i = 0; i < it.pixels.length; i++) it.pixels[i] = (byte) (it.random() % 5 * 40);
            sum += it.blur() + it.compress() + it.hashes() % 1000 + it.life() + it.paths() + it.statistics() + it.plainLoops();
        }
        System.out.println(sum);
    }
}
