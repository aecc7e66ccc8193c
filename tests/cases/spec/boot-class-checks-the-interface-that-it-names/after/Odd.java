class Odd implements Caller.Declaring {
    public int number() { return 100; }
}
