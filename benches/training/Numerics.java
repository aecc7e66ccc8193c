// Floating-point and 64-bit kernels: fractals, norms, transforms, elimination and random numbers.
public class Numerics {
    static int mandelbrot(int size) {
        int sum = 0;
        for (int y = 0; y < size; y++) {
            double ci = 2.0 * y / size - 1.0;
            for (int x = 0; x < size; x++) {
                double cr = 2.0 * x / size - 1.5, zr = 0, zi = 0;
                int steps = 0;
                while (steps < 50 && zr * zr + zi * zi <= 4.0) {
                    double next = zr * zr - zi * zi + cr;
                    zi = 2.0 * zr * zi + ci;
                    zr = next;
                    steps++;
                }
                sum = (sum << 1) ^ steps;
            }
        }
        return sum;
    }

    static double entry(int i, int j) { return 1.0 / ((i + j) * (i + j + 1) / 2 + i + 1); }

    static double norm(int size) {
        double[] u = new double[size], v = new double[size];
        java.util.Arrays.fill(u, 1);
        for (int round = 0; round < 20; round++) {
            for (int i = 0; i < size; i++) {
                double sum = 0;
                for (int j = 0; j < size; j++) sum += entry(i, j) * u[j];
                v[i] = sum;
            }
            for (int i = 0; i < size; i++) u[i] = v[i] / v[0];
        }
        return v[0];
    }

    static double eliminate(int size) {
        double[][] a = new double[size][size];
        for (int i = 0; i < size; i++) for (int j = 0; j < size; j++) a[i][j] = i == j ? size : (i * j % 7) * 0.25;
        for (int k = 0; k < size; k++) {
            for (int i = k + 1; i < size; i++) {
                double factor = a[i][k] / a[k][k];
                for (int j = k; j < size; j++) a[i][j] -= factor * a[k][j];
            }
        }
        for (int round = 0; round < 40; round++)
            for (int i = 1; i < size - 1; i++)
                for (int j = 1; j < size - 1; j++) a[i][j] = 0.25 * (a[i - 1][j] + a[i + 1][j] + a[i][j - 1] + a[i][j + 1]);
        return a[size / 2][size / 2];
    }

    static float butterflies(int size) {
        float[] re = new float[size], im = new float[size];
        for (int i = 0; i < size; i++) re[i] = i % 13 * 0.5f;
        for (int span = 1; span < size; span <<= 1) {
            float c = 0.6f, s = 0.8f / span;
            for (int start = 0; start < size; start += 2 * span) {
                for (int i = start; i < start + span; i++) {
                    float r = re[i + span] * c - im[i + span] * s, m = re[i + span] * s + im[i + span] * c;
                    re[i + span] = re[i] - r;
                    im[i + span] = im[i] - m;
                    re[i] += r;
                    im[i] += m;
                }
            }
        }
        return re[1] > im[1] ? re[1] : im[1];
    }

    static long state = 88172645463325252L;

    static long next() {
        state ^= state << 13;
        state ^= state >>> 7;
        state ^= state << 17;
        return state;
    }

    static long power(long base, long exponent, long modulus) {
        long result = 1;
        for (base %= modulus; exponent > 0; exponent >>= 1) {
            if ((exponent & 1) == 1) result = result * base % modulus;
            base = base * base % modulus;
        }
        return result;
    }

    static long gcd(long a, long b) { return b == 0 ? a : gcd(b, a % b); }

    public static void main(String[] args) {
        long sum = 0;
        for (int i = 0; i < 100_000; i++) {
            double x = (next() >>> 11) * 0x1p-53, y = (next() >>> 11) * 0x1p-53;
            if (x * x + y * y < 1) sum += power(i, i + 7, 1_000_000_007L) + gcd(i, 360_360);
            for (long n = i % 100 + 1; n != 1; sum++) n = n % 2 == 0 ? n / 2 : 3 * n + 1;
        }
        System.out.println(mandelbrot(400) + " " + norm(400) + " " + eliminate(200) + " " + butterflies(1 << 17) + " " + sum);
    }
}
