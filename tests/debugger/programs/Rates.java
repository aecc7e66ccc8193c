class Rates {
    static void run() {
        for (int round = 0; round < 3; round++) {
            int rate = rate(round);
            System.out.println("rate " + rate);
        }
    }

    static int rate(int round) {
        int base = 10;
        return base + round;
    }
}
