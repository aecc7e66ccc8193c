// Every sequenced collection and map has both ends, and its reversed view reads and writes the original.
import java.util.*;
import java.util.function.Supplier;

public class Main {
    static void show(Supplier<Object> operation) {
        try {
            System.out.print(operation.get() + " ");
        } catch (RuntimeException e) {
            System.out.print(e.getClass().getSimpleName() + " ");
        }
    }

    static void exercise(SequencedCollection<Integer> all) {
        SequencedCollection<Integer> back = all.reversed();
        show(() -> back + " " + back.getFirst() + all.getFirst() + back.getLast() + back.reversed());
        show(() -> { back.addFirst(7); back.addLast(2); all.addFirst(0); return all; });
        show(() -> back.add(8) + " " + all);
        show(() -> back.removeFirst() + " " + back.removeLast() + all.removeLast() + all);
        show(() -> back.removeIf(n -> n == 1) + " " + all);
        if (back instanceof List<Integer> list) {
            show(() -> list.addAll(1, List.of(4, 5, 6)) + " " + list.set(0, 9) + list.subList(1, 3) + list.indexOf(5) + all);
            show(() -> { list.sort(null); return all; });
        }
        show(() -> { back.clear(); return all.getLast(); });
        System.out.println();
    }

    static void exercise(SequencedMap<String, Integer> map) {
        map.putAll(new TreeMap<>(Map.of("a", 1, "b", 2, "c", 3, "d", 4)));
        SequencedMap<String, Integer> back = map.reversed();
        show(() -> back + " " + back.firstEntry() + map.lastEntry() + back.sequencedKeySet().reversed() + back.values());
        show(() -> back.putFirst("b", 5) + " " + map.putFirst("z", 6) + back.put("e", 7) + map);
        show(() -> back.pollFirstEntry() + " " + back.pollLastEntry() + map.sequencedValues().removeLast() + map);
        show(() -> map.firstEntry().setValue(0));
        show(() -> map.sequencedEntrySet().reversed().getFirst() + " " + back.keySet().remove("c") + map);
        System.out.println();
    }

    public static void main(String[] args) {
        List<Integer> start = List.of(1, 2, 3);
        for (SequencedCollection<Integer> all : List.of(new ArrayList<>(start), new LinkedList<>(start),
                new ArrayDeque<>(start), new LinkedHashSet<>(start), new TreeSet<>(start), start, Arrays.asList(1, 2, 3))) {
            exercise(all);
        }
        exercise(new LinkedHashMap<>());
        exercise(new TreeMap<>());
    }
}
