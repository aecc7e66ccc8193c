// Stream pipelines: orders are filtered, grouped, sorted and searched, and primes and triples come from ranges.
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

public class Streams {
    record Order(int customer, String product, int quantity, double price) {
        double total() {
            return quantity * price;
        }
    }

    static long report(List<Order> orders) {
        Map<String, Double> revenue = orders.stream()
                .filter(order -> order.quantity() > 1)
                .collect(Collectors.groupingBy(Order::product, Collectors.summingDouble(Order::total)));
        String best = revenue.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue(Comparator.reverseOrder()))
                .limit(10)
                .map(Map.Entry::getKey)
                .collect(Collectors.joining(","));
        long customers = orders.stream().map(Order::customer).distinct().count();
        int items = orders.stream().mapToInt(Order::quantity).sum();
        boolean anyHuge = orders.stream().anyMatch(order -> order.total() > 1e6);
        return best.hashCode() + customers + items + (anyHuge ? 1 : 0);
    }

    static boolean isPrime(int number) {
        return IntStream.rangeClosed(2, (int) Math.sqrt(number)).noneMatch(divisor -> number % divisor == 0);
    }

    static long numbers(int from) {
        long primes = IntStream.range(from, from + 8_000).filter(Streams::isPrime).count();
        long triples = IntStream.rangeClosed(1, 250)
                .flatMap(a -> IntStream.rangeClosed(a, 250).map(b -> a * a + b * b))
                .filter(square -> Math.sqrt(square) == (int) Math.sqrt(square))
                .count();
        return primes * 1_000 + triples;
    }

    public static void main(String[] args) {
        final int rounds = 20;
        Random random = new Random(1);
        List<Order> orders = IntStream.range(0, 20_000)
                .mapToObj(i -> new Order(random.nextInt(3_000), "product-" + random.nextInt(500), 1 + random.nextInt(5),
                        random.nextInt(10_000) / 100.0))
                .toList();
        long checksum = 0;
        for (int round = 0; round < rounds; round++) checksum = checksum * 31 + report(orders) + numbers(2 + round * 1_000);
        System.out.println(checksum);
    }
}
