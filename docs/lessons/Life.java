public class Life {
    static Object garbage;

    public static void main(String[] args) {
        Order kept = new Order();
        byte[] large = new byte[2_000_000];
        for (int i = 0; i < 3_000; i++) garbage = new byte[1000];
        System.out.println(kept.cups + large.length);
    }

    static class Order {
        boolean paid;
        long id;
        int cups;
    }
}
