class Rate {
    static int value() { return 1; }
}
