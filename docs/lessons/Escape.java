public class Escape {
    static Counter last;

    public static void main(String[] args) {
        long sum = 0;
        for (int i = 0; i < 1_000_000; i++) {
            Counter local = new Counter();
            sum += local.add(i);
            if (i % 1000 == 0) last = new Counter();
        }
        System.out.println(sum);
    }
}

class Counter {
    int count;

    synchronized int add(int n) { return count += n; }
}
