class Rate {
    static int value() { return 5; }
}
