// The views and helpers of Collections and Arrays that a chapter on collections lists in its tables.
import java.util.*;
import java.util.random.RandomGenerator;

public class Main {
    static void attempt(Runnable action) {
        try {
            action.run();
        } catch (RuntimeException e) {
            System.out.println(e);
        }
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    public static void main(String[] args) {
        List<String> names = Collections.checkedList(new ArrayList<>(List.of("b", "a")), String.class);
        List raw = names;
        attempt(() -> raw.add(1));
        attempt(() -> raw.addAll(List.of("c", 2.0)));
        attempt(() -> raw.subList(0, 1).listIterator().add('c'));
        attempt(() -> ((Set) Collections.checkedSet(new HashSet<>(), String.class)).add(1L));
        names.replaceAll(String::toUpperCase);
        Collections.sort(names);
        System.out.println(names);
        NavigableSet<Integer> set = Collections.unmodifiableNavigableSet(new TreeSet<>(List.of(1, 5, 9)));
        System.out.println(set.floor(6) + " " + set.descendingSet() + set.headSet(5, true) + Collections.emptySortedMap());
        attempt(() -> set.descendingSet().pollFirst());
        SortedMap<String, Integer> map = Collections.synchronizedSortedMap(new TreeMap<>(Map.of("a", 1, "b", 2, "c", 3)));
        map.headMap("b").clear();
        System.out.println(map + " " + map.firstKey() + Collections.synchronizedSortedSet(new TreeSet<>(set)).tailSet(5));
        attempt(() -> Collections.unmodifiableNavigableMap(new TreeMap<>(map)).ceilingEntry("a").setValue(0));
        Queue<Integer> lifo = Collections.asLifoQueue(new ArrayDeque<>());
        lifo.addAll(List.of(1, 2, 3));
        System.out.println(lifo.remove() + " " + lifo);
        int[] values = new int[8];
        Arrays.parallelSetAll(values, i -> i * 5 % 8);
        Arrays.parallelSort(values, 2, 8);
        Arrays.parallelPrefix(values, Integer::sum);
        System.out.println(Arrays.toString(values) + Arrays.equals(new String[] {"a"}, new String[] {"A"}, String.CASE_INSENSITIVE_ORDER));
        RandomGenerator seeded = new Random(3);
        System.out.println(seeded.nextInt(1, 7) + " " + seeded.nextDouble(10) + " " + seeded.nextGaussian() + " " + seeded.nextLong(100));
        long[] state = {1};
        RandomGenerator own = () -> state[0] = state[0] * 6364136223846793005L + 1442695040888963407L;
        byte[] bytes = new byte[10];
        own.nextBytes(bytes);
        System.out.println(own.nextInt(10) + " " + own.nextBoolean() + own.nextFloat() + " " + own.nextDouble() + Arrays.toString(bytes));
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        for (int i = 0; i < 20_000; i++) heights.accept(Math.abs(seeded.nextGaussian(170, 10) - 170));
        System.out.println(Math.round(heights.getAverage()));
    }
}
