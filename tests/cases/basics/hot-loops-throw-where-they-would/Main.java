// JLS 15.6: what a loop computes alike each time still throws only if it is reached, and after the effects before it.
public class Main {
    int[] data = {1, 2, 3, 4};
    int effects;

    static class Larger extends Main {
        long a, b, c;
        String name = "larger";
    }

    int lengths(int[] array, int times) {
        int sum = 0;
        for (int i = 0; i < times; i++) {
            effects++;
            sum += array.length;
        }
        return sum;
    }

    int rows(int[][] matrix, int row, int times, int divisor) {
        int sum = 0;
        for (int i = 0; i < times; i++) {
            sum += matrix[row][i];
            effects++;
            if (i == 2) sum += 100 / divisor;
        }
        return sum;
    }

    int names(int times) {
        int sum = 0;
        for (int i = 0; i < times; i++) if (this instanceof Larger larger) sum += larger.name.length();
        return sum;
    }

    int replaced(Main other, int[] next) {
        int sum = 0;
        for (int i = 0; i < 4; i++) {
            sum += data[i];
            if (i == 1) other.data = next;
        }
        return sum;
    }

    int caught(int[] array) {
        int step = 0;
        try {
            for (int i = 0; i < 3; i++) {
                step = step * 2 + 5;
                step += array.length;
            }
        } catch (NullPointerException e) {
            return -step;
        }
        return step;
    }

    interface Attempt { int run(); }

    void show(Attempt attempt) {
        effects = 0;
        try {
            System.out.println(attempt.run() + " after " + effects);
        } catch (RuntimeException e) {
            System.out.println(e.getClass().getSimpleName() + " at " + e.getStackTrace()[0] + " after " + effects);
        }
    }

    public static void main(String[] args) {
        Main it = new Main(), larger = new Larger();
        int[][] matrix = {{1, 2, 3, 4}, null};
        long sum = 0;
        for (int i = 0; i < 50_000; i++) {
            sum += it.lengths(it.data, 3) + it.rows(matrix, 0, 4, 7) + larger.names(3) + it.caught(it.data);
            sum += it.replaced(larger, matrix[0]);
        }
        System.out.println(sum);
        it.show(() -> it.lengths(null, 0));
        it.show(() -> it.lengths(null, 2));
        it.show(() -> it.rows(null, 0, 0, 0));
        it.show(() -> it.rows(matrix, 1, 2, 1));
        it.show(() -> it.rows(matrix, 2, 2, 1));
        it.show(() -> it.rows(matrix, 0, 2, 0));
        it.show(() -> it.rows(matrix, 0, 3, 0));
        it.show(() -> it.rows(matrix, 0, 5, 1));
        it.show(() -> it.names(3));
        it.show(() -> it.caught(null));
        it.show(() -> it.replaced(it, new int[] {0, 0, 30, 40}));
    }
}
