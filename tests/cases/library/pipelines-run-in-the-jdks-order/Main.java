// Seeded random pipelines give the JDK's results and exceptions, and call their functions in the JDK's order.
// -Dtrace=true prints each pipeline, and -Dcount=N runs N of them.
import static java.util.stream.Collectors.*;

import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Main {
    static final Random random = new Random(17);
    /** How the current pipeline was built, and then every call that it has made. */
    static final StringBuilder log = new StringBuilder();
    /** Ends a pipeline that would not end by itself. */
    static int fuel;

    static <T> T seen(int stage, T value) {
        log.append(' ').append(stage).append(':').append(value);
        if (--fuel < 0) throw new ArithmeticException("out of fuel");
        return value;
    }

    static int pick(String what, int choices) {
        int choice = random.nextInt(choices);
        log.append(what).append(choice).append(' ');
        return choice;
    }

    static List<Integer> some() {
        List<Integer> values = new ArrayList<>();
        for (int i = random.nextInt(12); i > 0; i--) values.add(random.nextInt(40) - 5);
        return values;
    }

    static BaseStream<?, ?> source() {
        List<Integer> values = some();
        int[] ints = values.stream().mapToInt(n -> n).toArray();
        int k = random.nextInt(9);
        Map<Integer, Integer> map = new HashMap<>();
        values.forEach(n -> map.put(n, n % 4));
        int[] counter = {0};
        return switch (pick("source", 32)) {
            case 0 -> values.stream();
            case 1 -> new LinkedList<>(values).stream();
            case 2 -> new HashSet<>(values).stream();
            case 3 -> new TreeSet<>(values).stream();
            case 4 -> new TreeSet<>(values).descendingSet().stream();
            case 5 -> new LinkedHashSet<>(values).stream();
            case 6 -> new ArrayDeque<>(values).stream();
            case 7 -> new PriorityQueue<>(values).stream();
            case 8 -> map.values().stream();
            case 9 -> new TreeMap<>(map).keySet().stream();
            case 10 -> List.copyOf(values).stream();
            case 11 -> Stream.iterate(k, n -> seen(0, n) + 3);
            case 12 -> Stream.iterate(k, n -> seen(0, n) < 20, n -> seen(1, n) + 3);
            case 13 -> Stream.generate(() -> seen(0, counter[0]++ % 7));
            case 14 -> Stream.ofNullable(k < 3 ? null : k);
            case 15 -> Stream.<Integer>builder().add(k).add(2).add(k).build();
            case 16 -> Arrays.stream(ints, Math.min(1, ints.length), ints.length);
            case 17 -> IntStream.range(2, 2 * k);
            case 18 -> LongStream.rangeClosed(2, k);
            case 19 -> IntStream.iterate(k, n -> seen(0, n) * 3 % 17);
            case 20 -> LongStream.iterate(k, n -> seen(0, n) < 30, n -> seen(1, n) + 4);
            case 21 -> DoubleStream.iterate(0.1, n -> seen(0, n) + 0.7);
            case 22 -> DoubleStream.of(0.1, 1e16, -0.0, k / 3.0, -1e16, 0.0, k > 6 ? Double.NaN : k > 4 ? 1 / 0.0 : 0.3);
            case 23 -> new Random(k).ints(k, -3, 30);
            case 24 -> new Random(k).doubles(k);
            case 25 -> values.toString().chars();
            case 26 -> Collections.unmodifiableSet(new TreeSet<>(values)).stream();
            case 27 -> new Vector<>(values).stream();
            case 28 -> BitSet.valueOf(new long[] {values.hashCode() & 0xFFFF}).stream();
            case 29 -> StreamSupport.stream(((Iterable<Integer>) values::iterator).spliterator(), false);
            case 30 -> StreamSupport.stream(() -> seen(0, values).spliterator(), Spliterator.ORDERED, false);
            default -> Stream.concat(boxed(pipeline(2)), boxed(pipeline(2)));
        };
    }

    @SuppressWarnings("unchecked")
    static Stream<Integer> boxed(BaseStream<?, ?> stream) {
        if (stream instanceof IntStream ints) return ints.boxed();
        if (stream instanceof LongStream longs) return longs.mapToObj(n -> (int) n);
        if (stream instanceof DoubleStream doubles) return doubles.mapToObj(n -> (int) n);
        return (Stream<Integer>) stream;
    }

    static BaseStream<?, ?> pipeline(int longest) {
        BaseStream<?, ?> stream = source();
        for (int stages = random.nextInt(longest + 1); stages > 0; stages--) {
            int id = log.length();
            int k = random.nextInt(6);
            if (stream instanceof IntStream ints) stream = stage(ints, id, k);
            else if (stream instanceof LongStream longs) stream = stage(longs, id, k);
            else if (stream instanceof DoubleStream doubles) stream = stage(doubles, id, k);
            else stream = stage(boxed(stream), id, k);
        }
        return stream;
    }

    static Stream<Integer> inner(int id, int n, int k) {
        Stream<Integer> parts = switch (k) {
            case 0 -> Stream.iterate(n, m -> m + 1);
            case 1 -> Stream.of(n, 1).flatMap(m -> Stream.of(m, 2).peek(part -> seen(id + 2, part)));
            case 2 -> Stream.of(9, n, 4).peek(part -> seen(id + 2, part)).sorted().limit(2);
            default -> Stream.of(n, k, n + 1).limit(Math.abs(n % 4));
        };
        return parts.peek(part -> seen(id + 1, part)).onClose(() -> seen(id, "closed"));
    }

    static BaseStream<?, ?> stage(Stream<Integer> stream, int id, int k) {
        return switch (pick("object", 22)) {
            case 0 -> stream.filter(n -> seen(id, n) % (k + 2) != 0);
            case 1 -> stream.map(n -> seen(id, n) * 7 % (k + 9));
            case 2, 3, 4 -> stream.peek(n -> seen(id, n));
            case 5 -> stream.limit(k);
            case 6 -> stream.skip(k - 1);
            case 7 -> stream.sorted();
            case 8 -> stream.sorted(Comparator.comparing(n -> n % (k + 2)));
            case 9 -> stream.distinct();
            case 10 -> stream.takeWhile(n -> seen(id, n) < 6 * k);
            case 11 -> stream.dropWhile(n -> seen(id, n) < 4 * k);
            case 12 -> stream.flatMap(n -> seen(id, n) == 5 ? null : inner(id, n, k));
            case 13 -> stream.<Integer>mapMulti((n, out) -> List.of(seen(id, n), k).forEach(out));
            case 14 -> stream.mapToInt(n -> seen(id, n));
            case 15 -> stream.mapToLong(n -> seen(id, n));
            case 16 -> stream.mapToDouble(n -> seen(id, n) / 10.0);
            case 17 -> stream.flatMapToInt(n -> inner(id, n, k).mapToInt(m -> m));
            case 18 -> stream.flatMapToDouble(n -> inner(id, n, k).mapToDouble(m -> m));
            case 19 -> stream.mapMultiToLong((n, out) -> LongStream.of(seen(id, n), k).forEach(out));
            case 20 -> stream.unordered();
            default -> stream.onClose(() -> seen(id, "handler"));
        };
    }

    static BaseStream<?, ?> stage(IntStream stream, int id, int k) {
        return switch (pick("int", 18)) {
            case 0 -> stream.filter(n -> seen(id, n) % (k + 2) != 0);
            case 1 -> stream.map(n -> seen(id, n) * 7 % (k + 9));
            case 2, 3, 4 -> stream.peek(n -> seen(id, n));
            case 5 -> stream.limit(k);
            case 6 -> stream.skip(k);
            case 7 -> stream.sorted();
            case 8 -> stream.distinct();
            case 9 -> stream.takeWhile(n -> seen(id, n) < 6 * k);
            case 10 -> stream.dropWhile(n -> seen(id, n) < 4 * k);
            case 11 -> stream.flatMap(n -> inner(id, (int) n, k).mapToInt(m -> m));
            case 12 -> stream.mapMulti((n, out) -> IntStream.of(seen(id, n), k).forEach(out));
            case 13 -> IntStream.concat(stream, IntStream.of(k, 1).peek(n -> seen(id, n)));
            case 14 -> k < 3 ? stream.asLongStream() : stream.mapToLong(n -> seen(id, n));
            case 15 -> k < 3 ? stream.asDoubleStream() : stream.mapToDouble(n -> seen(id, n) / 3.0);
            default -> boxed(stream);
        };
    }

    static Object end(IntStream stream, int k) {
        return switch (pick("end", 14)) {
            case 0 -> stream.sum();
            case 1 -> stream.average();
            case 2 -> k < 3 ? stream.min() : stream.max();
            case 3 -> stream.count();
            case 4 -> stream.summaryStatistics();
            case 5 -> Arrays.toString(stream.toArray());
            case 6 -> k < 3 ? stream.findFirst() : stream.findAny();
            case 7 -> stream.anyMatch(n -> seen(-1, n) > 4 * k);
            case 8 -> k < 3 ? stream.allMatch(n -> seen(-1, n) < 9) : stream.noneMatch(n -> seen(-1, n) == k);
            case 9 -> stream.reduce((a, b) -> seen(-1, a) - b);
            case 10 -> stream.reduce(k, (a, b) -> seen(-1, a) - b);
            case 11 -> stream.collect(StringBuilder::new, StringBuilder::append, StringBuilder::append);
            default -> pull(stream, k);
        };
    }

    static BaseStream<?, ?> stage(LongStream stream, int id, int k) {
        return switch (pick("long", 18)) {
            case 0 -> stream.filter(n -> seen(id, n) % (k + 2) != 0);
            case 1 -> stream.map(n -> seen(id, n) * 7 % (k + 9));
            case 2, 3, 4 -> stream.peek(n -> seen(id, n));
            case 5 -> stream.limit(k);
            case 6 -> stream.skip(k);
            case 7 -> stream.sorted();
            case 8 -> stream.distinct();
            case 9 -> stream.takeWhile(n -> seen(id, n) < 6 * k);
            case 10 -> stream.dropWhile(n -> seen(id, n) < 4 * k);
            case 11 -> stream.flatMap(n -> inner(id, (int) n, k).mapToLong(m -> m));
            case 12 -> stream.mapMulti((n, out) -> LongStream.of(seen(id, n), k).forEach(out));
            case 13 -> LongStream.concat(stream, LongStream.of(k, 1).peek(n -> seen(id, n)));
            case 14 -> stream.mapToInt(n -> seen(id, (int) n));
            case 15 -> k < 3 ? stream.asDoubleStream() : stream.mapToDouble(n -> seen(id, n) / 3.0);
            default -> boxed(stream);
        };
    }

    static Object end(LongStream stream, int k) {
        return switch (pick("end", 14)) {
            case 0 -> stream.sum();
            case 1 -> stream.average();
            case 2 -> k < 3 ? stream.min() : stream.max();
            case 3 -> stream.count();
            case 4 -> stream.summaryStatistics();
            case 5 -> Arrays.toString(stream.toArray());
            case 6 -> k < 3 ? stream.findFirst() : stream.findAny();
            case 7 -> stream.anyMatch(n -> seen(-1, n) > 4 * k);
            case 8 -> k < 3 ? stream.allMatch(n -> seen(-1, n) < 9) : stream.noneMatch(n -> seen(-1, n) == k);
            case 9 -> stream.reduce((a, b) -> seen(-1, a) - b);
            case 10 -> stream.reduce(k, (a, b) -> seen(-1, a) - b);
            case 11 -> stream.collect(StringBuilder::new, StringBuilder::append, StringBuilder::append);
            default -> pull(stream, k);
        };
    }

    static BaseStream<?, ?> stage(DoubleStream stream, int id, int k) {
        return switch (pick("double", 18)) {
            case 0 -> stream.filter(n -> seen(id, n) % (k + 2) != 0);
            case 1 -> stream.map(n -> seen(id, n) * 7 % (k + 9));
            case 2, 3, 4 -> stream.peek(n -> seen(id, n));
            case 5 -> stream.limit(k);
            case 6 -> stream.skip(k);
            case 7 -> stream.sorted();
            case 8 -> stream.distinct();
            case 9 -> stream.takeWhile(n -> seen(id, n) < 6 * k);
            case 10 -> stream.dropWhile(n -> seen(id, n) < 4 * k);
            case 11 -> stream.flatMap(n -> inner(id, (int) n, k).mapToDouble(m -> m));
            case 12 -> stream.mapMulti((n, out) -> DoubleStream.of(seen(id, n), k).forEach(out));
            case 13 -> DoubleStream.concat(stream, DoubleStream.of(k, 1).peek(n -> seen(id, n)));
            case 14 -> stream.mapToInt(n -> seen(id, (int) n));
            case 15 -> stream.mapToLong(n -> seen(id, (int) n));
            default -> boxed(stream);
        };
    }

    static Object end(DoubleStream stream, int k) {
        return switch (pick("end", 14)) {
            case 0 -> stream.sum();
            case 1 -> stream.average();
            case 2 -> k < 3 ? stream.min() : stream.max();
            case 3 -> stream.count();
            case 4 -> stream.summaryStatistics();
            case 5 -> Arrays.toString(stream.toArray());
            case 6 -> k < 3 ? stream.findFirst() : stream.findAny();
            case 7 -> stream.anyMatch(n -> seen(-1, n) > 4 * k);
            case 8 -> k < 3 ? stream.allMatch(n -> seen(-1, n) < 9) : stream.noneMatch(n -> seen(-1, n) == k);
            case 9 -> stream.reduce((a, b) -> seen(-1, a) - b);
            case 10 -> stream.reduce(k, (a, b) -> seen(-1, a) - b);
            case 11 -> stream.collect(StringBuilder::new, StringBuilder::append, StringBuilder::append);
            default -> pull(stream, k);
        };
    }

    static Object end(Stream<Integer> stream, int k) {
        return switch (pick("end", 20)) {
            case 0 -> stream.toList();
            case 1 -> stream.count();
            case 2 -> stream.min(Comparator.comparing(n -> seen(-1, n) % 3));
            case 3 -> stream.max(Comparator.comparing(n -> seen(-1, n) % 3));
            case 4 -> Arrays.toString(stream.toArray(Integer[]::new));
            case 5 -> k < 3 ? stream.findFirst() : stream.findAny();
            case 6 -> stream.anyMatch(n -> seen(-1, n) > 4 * k);
            case 7 -> k < 3 ? stream.allMatch(n -> seen(-1, n) < 9) : stream.noneMatch(n -> seen(-1, n) == k);
            case 8 -> k < 3 ? stream.reduce((a, b) -> seen(-1, a) - b) : stream.reduce("", (a, b) -> a + b, String::concat);
            case 9, 10 -> pull(stream, k);
            case 11 -> {
                stream.forEach(n -> seen(-1, n));
                yield stream.count();
            }
            default -> stream.collect(collector(2));
        };
    }

    /** Takes some elements one by one, and perhaps the rest at once. */
    static Object pull(BaseStream<?, ?> stream, int k) {
        Iterator<?> cursor = stream.iterator();
        for (int i = 0; i < k && seen(-2, cursor.hasNext()); i++) seen(-1, cursor.next());
        if (k % 2 == 0) cursor.forEachRemaining(n -> seen(-1, n));
        return cursor.hasNext();
    }

    static Collector<Integer, ?, ?> collector(int depth) {
        int id = log.length();
        int k = 2 + random.nextInt(30);
        Function<Integer, Integer> key = n -> seen(id, n) * 16 % k;
        return switch (pick("collector", depth == 0 ? 17 : 26)) {
            case 0 -> toList();
            case 1 -> toSet();
            case 2 -> toCollection(TreeSet::new);
            case 3 -> counting();
            case 4 -> k < 16 ? summingInt(key::apply) : summingLong(key::apply);
            case 5 -> summingDouble(n -> n / 10.0);
            case 6 -> k < 16 ? averagingInt(key::apply) : averagingDouble(n -> n / 10.0);
            case 7 -> k < 16 ? summarizingLong(key::apply) : summarizingDouble(n -> n / 7.0);
            case 8 -> k < 16 ? mapping(String::valueOf, joining()) : mapping(String::valueOf, joining(",", "<", ">"));
            case 9 -> k < 16 ? minBy(Comparator.comparing(key)) : maxBy(Comparator.comparing(key));
            case 10 -> reducing((a, b) -> seen(id, a) - b);
            case 11 -> reducing(k, key, (a, b) -> seen(id + 1, a) - b);
            case 12 -> toMap(key, n -> seen(id + 1, n));
            case 13 -> toMap(key, n -> seen(id + 1, n), (a, b) -> a.equals(b) ? null : a + b);
            case 14 -> toConcurrentMap(key, n -> n, Integer::sum);
            case 15 -> toUnmodifiableList();
            case 16 -> collectingAndThen(toUnmodifiableMap(key, n -> n), map -> new TreeMap<>(map));
            case 17, 18 -> groupingBy(key, collector(depth - 1));
            case 19 -> groupingBy(key, LinkedHashMap::new, collector(depth - 1));
            case 20 -> groupingByConcurrent(key, collector(depth - 1));
            case 21 -> partitioningBy(n -> seen(id, n) < k, collector(depth - 1));
            case 22 -> filtering(n -> seen(id, n) < k, collector(depth - 1));
            case 23 -> flatMapping(n -> inner(id, n, 1 + k % 4), collector(depth - 1));
            case 24 -> teeing(collector(depth - 1), collector(depth - 1), (a, b) -> a + "&" + b);
            default -> collectingAndThen(collector(depth - 1), result -> seen(id, result));
        };
    }

    static Object run() {
        try (BaseStream<?, ?> stream = pipeline(6)) {
            int k = random.nextInt(6);
            if (stream instanceof IntStream ints) return end(ints, k);
            if (stream instanceof LongStream longs) return end(longs, k);
            if (stream instanceof DoubleStream doubles) return end(doubles, k);
            return end(boxed(stream), k);
        } catch (RuntimeException failure) {
            return failure + " " + failure.getSuppressed().length;
        }
    }

    public static void main(String[] args) {
        long digest = 0;
        for (int number = 1; number <= Integer.getInteger("count", 8000); number++) {
            log.setLength(0);
            // A pipeline that never ends calls a function for each element, since every endless source does.
            fuel = 150;
            Object result = run();
            String outcome = log + " = " + result;
            if (Boolean.getBoolean("trace")) System.out.println(outcome);
            digest = digest * 31 + outcome.hashCode();
            if (number % 1000 == 0) System.out.println(number + " " + Long.toHexString(digest));
        }
    }
}
