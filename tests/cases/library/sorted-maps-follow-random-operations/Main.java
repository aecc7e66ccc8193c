// Seeded random operations on a TreeMap, a TreeSet and nested ranges of them, in both directions,
// give the JDK's results and exception messages. -Dtrace=true prints each step.
import java.util.*;
import java.util.concurrent.Callable;

public class Main {
    static final Random random = new Random(1);
    static long digest;

    /** Folds the result of an operation, or its exception and message, into the digest. */
    static void note(Callable<?> operation) {
        String outcome;
        try {
            outcome = String.valueOf(operation.call());
        } catch (NullPointerException | ClassCastException e) {
            outcome = e.getClass().getName();
        } catch (Exception e) {
            outcome = e.toString();
        }
        if (Boolean.getBoolean("trace")) System.out.println(outcome);
        digest = digest * 31 + outcome.hashCode();
    }

    static void report(String label) {
        System.out.println(label + " " + Long.toHexString(digest));
        digest = 0;
    }

    static Object step(NavigableMap<Integer, Integer> map, int depth) {
        int key = random.nextInt(60);
        int other = random.nextInt(60);
        boolean inclusive = random.nextBoolean();
        switch (random.nextInt(depth < 3 ? 16 : 12)) {
            case 0, 1, 2: return map.put(key, other);
            case 3: return map.remove(key) + " " + map.get(other);
            case 4: return map.lowerEntry(key) + " " + map.floorKey(key) + map.ceilingEntry(key) + map.higherKey(key);
            case 5: return map.firstEntry() + " " + map.lastKey();
            case 6: return inclusive ? map.pollFirstEntry() : map.pollLastEntry();
            case 7: return map.values().removeIf(value -> value == key);
            case 8: return map.size() + " " + map.isEmpty() + map.descendingKeySet() + map.containsValue(key);
            case 9: return map.merge(key, 1, (a, b) -> inclusive ? null : a + b);
            case 10: return map.computeIfAbsent(key, k -> other);
            case 11: return step(map.navigableKeySet(), depth);
            case 12: return view(map.descendingMap(), depth);
            case 13: return view(map.headMap(key, inclusive), depth);
            case 14: return view(map.tailMap(key, inclusive), depth);
            default: return view(map.subMap(key, inclusive, other, random.nextBoolean()), depth);
        }
    }

    static Object view(NavigableMap<Integer, Integer> map, int depth) {
        for (int i = 0; i < 3; i++) note(() -> step(map, depth + 1));
        return map;
    }

    static Object step(NavigableSet<Integer> set, int depth) {
        int key = random.nextInt(60);
        switch (random.nextInt(depth < 3 ? 10 : 7)) {
            case 0, 1, 2: return set.add(key);
            case 3: return set.remove(key) + " " + set.contains(key + 1);
            case 4: return set.lower(key) + " " + set.floor(key) + set.ceiling(key) + set.higher(key);
            case 5: return set.pollLast() + " " + set.first();
            case 6: return set.descendingIterator().next() + " " + set;
            case 7: return step(set.descendingSet(), depth + 1);
            case 8: return step(set.headSet(key, true), depth + 1);
            default: return step(set.subSet(key, false, key + 20, true), depth + 1);
        }
    }

    public static void main(String[] args) {
        for (Comparator<Integer> order : Arrays.asList(null, Comparator.<Integer>reverseOrder())) {
            TreeMap<Integer, Integer> map = new TreeMap<>(order);
            for (int i = 0; i < 800; i++) note(() -> step(map, 0));
            report("TreeMap " + map.clone());
            TreeSet<Integer> set = new TreeSet<>(order);
            for (int i = 0; i < 800; i++) note(() -> step(set, 0));
            report("TreeSet " + new TreeSet<>(set));
        }
    }
}
