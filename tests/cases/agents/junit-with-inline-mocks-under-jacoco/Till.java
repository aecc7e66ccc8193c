public class Till {
    private final Prices prices;

    Till(Prices prices) { this.prices = prices; }

    int total(String... items) {
        int sum = 0;
        for (String item : items) sum += prices.of(item);
        if (sum > 100) sum -= 10;
        return sum;
    }
}
