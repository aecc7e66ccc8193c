public class Tally {
    public static int calls;

    public static void count() { calls++; }
}
