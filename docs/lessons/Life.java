public class Life {
    static Object garbage;

    boolean paid;
    long id;
    int cups;

    public static void main(String[] args) {
        System.gc();
        Life kept = new Life();
        byte[] large = new byte[2_000_000];
        for (int i = 0; i < 12_000; i++) {
            garbage = new byte[200];
        }
        System.out.println(kept.cups + large.length);
    }
}
