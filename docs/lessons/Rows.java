public class Rows {
    public static void main(String[] args) {
        int[] row = new int[3];
        boolean[] flags = new boolean[3];
        long[][] grid = new long[2][1];
        System.out.println(row.length + flags.length + grid.length);
    }
}
