class Odd implements Caller.Named {
    public int number() { return 100; }
}
