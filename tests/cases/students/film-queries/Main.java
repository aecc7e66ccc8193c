// Queries on a film catalogue, as the chapter on streams sets them.
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Main {
    enum Genre { DRAMA, COMEDY, ACTION, HORROR }
    record Movie(String title, int year, Genre genre, double rating, List<String> cast) {}

    public static void main(String[] args) {
        List<Movie> movies = List.of(
            new Movie("Northern Lights", 1999, Genre.DRAMA, 8.1, List.of("Ada", "Ben")),
            new Movie("Laugh Track", 2004, Genre.COMEDY, 6.4, List.of("Cy", "Ada")),
            new Movie("Overdrive", 2011, Genre.ACTION, 7.3, List.of("Dee", "Ben", "Cy")),
            new Movie("Quiet House", 2011, Genre.DRAMA, 7.7, List.of("Eve")),
            new Movie("Second Wind", 2020, Genre.ACTION, 5.9, List.of("Dee", "Ada")));
        System.out.println(movies.stream().collect(Collectors.groupingBy(Movie::genre, () -> new EnumMap<>(Genre.class),
            Collectors.averagingDouble(Movie::rating))));
        System.out.println("roles: " + movies.stream().flatMap(m -> m.cast().stream())
            .collect(Collectors.groupingBy(Function.identity(), Collectors.counting())).entrySet().stream()
            .sorted(Map.Entry.<String, Long>comparingByValue().reversed().thenComparing(Map.Entry.comparingByKey()))
            .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue, (a, b) -> a, LinkedHashMap::new)));
        System.out.println(movies.stream().collect(Collectors.groupingBy(m -> m.year() / 10 * 10,
            Collectors.mapping(Movie::title, Collectors.joining(" | ")))));
        movies.stream().peek(m -> System.out.println("looking at " + m.title())).filter(m -> m.rating() > 7)
            .map(Movie::title).map(String::toUpperCase).limit(2).forEach(System.out::println);
        System.out.println(movies.stream().mapToDouble(Movie::rating).summaryStatistics());
        movies.stream().max(Comparator.comparingDouble(Movie::rating)).map(Movie::title).ifPresent(System.out::println);
        Set<Genre> seen = movies.stream().map(Movie::genre).collect(Collectors.toCollection(() -> EnumSet.noneOf(Genre.class)));
        System.out.println("never: " + EnumSet.complementOf(EnumSet.copyOf(seen)));
        System.out.println(IntStream.rangeClosed(1, 20).boxed().flatMap(a -> IntStream.rangeClosed(a, 20)
            .filter(b -> Math.sqrt(a * a + b * b) % 1 == 0).mapToObj(b -> new int[] {a, b, (int) Math.sqrt(a * a + b * b)}))
            .map(Arrays::toString).collect(Collectors.toList()));
        System.out.println(Stream.iterate(new long[] {0, 1}, f -> new long[] {f[1], f[0] + f[1]}).limit(12).map(f -> f[0]).toList());
        System.out.println("letters: " + "mississippi".chars().mapToObj(c -> (char) c)
            .collect(Collectors.groupingBy(c -> c, TreeMap::new, Collectors.counting())));
        System.out.println("Hello World".chars().filter(Character::isUpperCase)
            .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append));
        new Random(42).ints(6000, 1, 7).boxed().collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
            .forEach((face, count) -> System.out.printf("%-6d%,d%n", face, count));
        int[][] grid = {{1, 2}, {3, 4, 5}};
        System.out.println(Arrays.stream(grid).flatMapToInt(Arrays::stream).average().orElse(0));
        System.out.println(LongStream.rangeClosed(1, 20).parallel().reduce(1, Math::multiplyExact));
        try {
            movies.stream().collect(Collectors.toMap(Movie::year, Movie::title));
        } catch (IllegalStateException e) {
            System.out.println(e.getMessage());
        }
    }
}
