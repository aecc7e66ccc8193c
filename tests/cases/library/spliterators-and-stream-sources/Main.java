// The edges of streams: reuse, closing, sources that change, splitting, and the methods that lead to a stream.
import java.io.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;
import java.util.stream.*;

public class Main {
    static void show(String label, Callable<?> operation) {
        try {
            System.out.println(label + ": " + operation.call());
        } catch (Exception e) {
            boolean isHelpful = e instanceof NullPointerException && String.valueOf(e.getMessage()).startsWith("Cannot");
            System.out.println(label + ": " + (isHelpful ? e.getClass() : e) + " " + Arrays.toString(e.getSuppressed()));
        }
    }

    /** Splits all the way down, and gathers the parts in order. */
    static <T> List<T> split(Spliterator<T> source) {
        List<T> all = new ArrayList<>();
        for (Spliterator<T> first = source.trySplit(); first != null; first = source.trySplit()) all.addAll(split(first));
        source.forEachRemaining(all::add);
        return all;
    }

    static Runnable failing(String message) {
        return () -> { throw new IllegalStateException(message); };
    }

    static Object changeWhileStreaming(Collection<Integer> all, int at) {
        List<Integer> seen = new ArrayList<>();
        try {
            all.stream().peek(seen::add).filter(n -> n != null && n == at).forEach(all::remove);
        } catch (ConcurrentModificationException e) {
            return seen + " noticed";
        }
        return seen;
    }

    public static void main(String[] args) {
        Stream<Integer> used = Stream.of(1, 2);
        used.count();
        show("reuse", () -> used.map(n -> n));
        show("handler after use", () -> used.onClose(() -> {}));
        Stream<Integer> head = Stream.of(1);
        Stream<Integer> tail = head.map(n -> n);
        head.close();
        show("closed source", tail::toList);
        show("handlers", () -> {
            try (Stream<Integer> both = Stream.concat(Stream.of(1).onClose(failing("a")), Stream.of(2).onClose(failing("b")))) {
                return both.onClose(failing("c")).count();
            }
        });
        show("builder", () -> {
            IntStream.Builder builder = IntStream.builder().add(1);
            builder.build();
            return builder.add(2);
        });
        show("negative limit", () -> Stream.of(1).limit(-2));
        show("null first", () -> Stream.of(null, 1).findFirst());
        show("null in toList", () -> Stream.of(null, 1).toList());
        show("toList is fixed", () -> Stream.of(1).toList().add(2));
        show("toList index", () -> Stream.of(1).toList().get(3));
        show("null key", () -> Stream.of(1).collect(Collectors.groupingBy(n -> null)));
        show("null value", () -> Stream.of(1).collect(Collectors.toMap(n -> n, n -> null)));
        show("wrong array", () -> Stream.of(1).toArray(String[]::new));
        show("short array", () -> Stream.of(1, 2).toArray(n -> new Integer[1]));
        show("partition", () -> Stream.of(1).collect(Collectors.partitioningBy(n -> n > 0)).put(true, null));
        show("parallel", () -> IntStream.rangeClosed(1, 100).parallel().boxed().reduce(0, Integer::sum) + " "
                + List.of(1).parallelStream().isParallel() + List.of(1).parallelStream().sequential().isParallel());
        show("ends of ranges", () -> IntStream.rangeClosed(Integer.MAX_VALUE - 1, Integer.MAX_VALUE).count() + " "
                + LongStream.rangeClosed(Long.MAX_VALUE - 1, Long.MAX_VALUE).boxed().limit(5).toList()
                + LongStream.rangeClosed(Long.MIN_VALUE, Long.MAX_VALUE).findFirst()
                + IntStream.range(Integer.MIN_VALUE, Integer.MAX_VALUE).count() + IntStream.range(3, 1).max());
        show("sums", () -> DoubleStream.generate(() -> 0.1).limit(1000).sum() + " " + DoubleStream.of(1e308, 1e308, 1).sum());
        show("empty summaries", () -> IntStream.empty().summaryStatistics() + " " + DoubleStream.empty().summaryStatistics());
        show("bad summary", () -> new LongSummaryStatistics(1, 3, 2, 0));
        show("optionals", () -> OptionalInt.of(3).stream().sum() + " " + Optional.empty().stream().count()
                + OptionalDouble.of(Double.NaN).equals(OptionalDouble.of(Double.NaN)) + OptionalLong.of(7));
        show("empty optional", () -> OptionalLong.empty().getAsLong());

        for (int at = 1; at <= 3; at++) {
            int element = at;
            List<Integer> three = List.of(1, 2, 3);
            show("change at " + at, () -> Stream.of(new ArrayList<>(three), new HashSet<>(three), new LinkedHashSet<>(three))
                    .map(all -> changeWhileStreaming(all, element)).toList());
        }
        show("late binding", () -> {
            List<Integer> list = new ArrayList<>(List.of(1));
            StringBuilder text = new StringBuilder("a");
            Map<Integer, Integer> map = new ConcurrentHashMap<>(Map.of(1, 1));
            Stream<Integer> fromList = list.stream();
            IntStream fromText = text.chars();
            list.add(2);
            text.append('b');
            return fromList.toList() + " " + fromText.sum() + " " + map.values().stream().peek(n -> map.put(2, 2)).toList().get(0);
        });

        List<Integer> many = IntStream.range(0, 2500).boxed().toList();
        for (Collection<Integer> all : List.of(many, new ArrayList<>(many), new LinkedList<>(many), new TreeSet<>(many))) {
            show("split", () -> split(all.spliterator()).equals(many) + " " + all.spliterator().getExactSizeIfKnown());
        }
        show("split ranges", () -> split(IntStream.range(0, 2500).spliterator()).equals(many)
                + " " + split(Arrays.spliterator(new double[] {1, 2, 3, 4}, 1, 4)));
        show("split iterator", () -> split(Spliterators.spliteratorUnknownSize(LongStream.range(0, 5).iterator(), 0)));
        show("bad range", () -> Arrays.stream(new int[3], 2, 1));
        show("range past the end", () -> Arrays.stream(new String[3], 2, 5));
        show("no comparator", () -> many.spliterator().getComparator());
        show("traits", () -> Stream.of(new ArrayList<>(), new HashSet<>(), new TreeSet<>(), new ArrayDeque<>(), new LinkedHashSet<>())
                .map(all -> Integer.toHexString(all.spliterator().characteristics() & ~Spliterator.SUBSIZED)).toList());
        show("collector traits", () -> Stream.of(Collectors.toSet(), Collectors.counting(), Collectors.groupingByConcurrent(n -> n),
                Collectors.toUnmodifiableSet()).map(Collector::characteristics).toList());
        show("combiners", () -> Stream.<Collector<Integer, ?, ?>>of(Collectors.toList(), Collectors.counting(),
                Collectors.groupingBy(n -> n % 2), Collectors.partitioningBy(n -> n > 1), Collectors.toMap(n -> n, n -> -n),
                Collectors.reducing(Integer::sum), Collectors.averagingDouble(n -> n)).map(Main::inHalves).toList());

        show("random", () -> new Random(1).ints(3).boxed().toList() + " " + new Random(1).longs(5, 1000).limit(3).boxed().toList()
                + new Random(1).doubles(2, 1, 5).boxed().toList() + new Random(1).ints(0, 16).limit(4).boxed().toList());
        show("random count", () -> new Random().ints(-1));
        show("random range", () -> new Random().doubles(2.0, 1.0));
        show("code points", () -> "a\uD83D\uDE00\uD83Db".codePoints().boxed().toList() + " " + new StringBuilder("hi").chars().max());
        show("lines", () -> new BufferedReader(new StringReader("a\r\n\nb")).lines().toList());
        show("closed lines", () -> {
            BufferedReader reader = new BufferedReader(new StringReader("a"));
            reader.close();
            return reader.lines().count();
        });
    }

    static <A> Object inHalves(Collector<Integer, A, ?> collector) {
        A first = collector.supplier().get();
        A second = collector.supplier().get();
        for (int n = 1; n <= 4; n++) collector.accumulator().accept(n < 3 ? first : second, n);
        return collector.finisher().apply(collector.combiner().apply(first, second));
    }
}
