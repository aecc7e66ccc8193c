// Seeded random operations leave hash maps and sets in the JDK's order, also when buckets are
// crowded, and keys that all collide cost a logarithmic number of comparisons. -Dtrace=true prints each step.
import java.util.*;
import java.util.concurrent.*;
import java.util.function.*;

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

    static long comparisons;

    record Key(int id, int hash) implements Comparable<Key> {
        public int hashCode() { return hash; }
        public String toString() { return "k" + id; }

        public boolean equals(Object other) {
            comparisons++;
            return other instanceof Key key && key.id == id;
        }

        public int compareTo(Key other) {
            comparisons++;
            return Integer.compare(id, other.id);
        }
    }

    static Object step(Map<Object, Integer> map, IntFunction<Object> keys, int range) {
        Object key = keys.apply(random.nextInt(range));
        Integer value = random.nextInt(12) == 0 ? null : (Integer) random.nextInt(5);
        switch (random.nextInt(20)) {
            case 0, 1, 2, 3: return map.put(key, value);
            case 4, 5, 6: return map.remove(key);
            case 7: return map.get(key) + " " + map.getOrDefault(key, -1) + map.containsKey(key);
            case 8: return map.putIfAbsent(key, value);
            case 9: return map.computeIfAbsent(key, k -> value);
            case 10: return map.computeIfPresent(key, (k, v) -> value);
            case 11: return map.compute(key, (k, v) -> value);
            case 12: return map.merge(key, 1, (a, b) -> value);
            case 13: return map.replace(key, value) + " " + map.replace(key, 1, 2);
            case 14: return map.remove(key, value);
            case 15: return random.nextInt(4) == 0 && map.keySet().removeIf(k -> random.nextInt(9) == 0);
            case 16: return map.entrySet().remove(Map.entry(key, 1));
            case 17: return map.values().remove(value);
            case 18:
                Map<Object, Integer> more = new LinkedHashMap<>();
                for (int i = random.nextInt(6); i > 0; i--) more.put(keys.apply(random.nextInt(range)), i);
                map.putAll(more);
                return map.size();
            default:
                if (random.nextInt(60) == 0) map.clear();
                return map.hashCode() + " " + map.equals(new HashMap<>(map));
        }
    }

    static void exercise(String label, IntFunction<Map<Object, Integer>> maps, IntFunction<Object> keys) {
        for (int range : new int[] {8, 40, 150}) {
            Map<Object, Integer> map = maps.apply(random.nextInt(20));
            for (int i = 1; i <= 4 * range; i++) {
                note(() -> step(map, keys, range));
                if (i % 8 == 0) note(() -> map);
            }
            note(() -> new HashMap<>(map) + " " + new HashSet<>(map.keySet()) + new LinkedHashSet<>(map.values()));
            if (map instanceof HashMap<?, ?> hashed) note(hashed::clone);
        }
        report(label);
    }

    public static void main(String[] args) {
        IntFunction<Object> spread = id -> "key" + id * 7919;
        IntFunction<Object> colliding = id -> new Key(id, 0);
        IntFunction<Object> splitting = id -> new Key(id, id % 12 * 64 + id % 2);
        exercise("HashMap", n -> new HashMap<>(), spread);
        exercise("HashMap, sized", n -> new HashMap<>(n, 0.3f + n / 5f), spread);
        exercise("HashMap, colliding", HashMap::new, colliding);
        exercise("HashMap, splitting", HashMap::new, splitting);
        exercise("LinkedHashMap", LinkedHashMap::new, splitting);
        exercise("LinkedHashMap, by use", n -> new LinkedHashMap<>(n, 0.75f, true) {
            protected boolean removeEldestEntry(Map.Entry<Object, Integer> eldest) { return size() > 30; }
        }, spread);
        exercise("ConcurrentHashMap", n -> new ConcurrentHashMap<>(), spread);
        exercise("ConcurrentHashMap, sized", ConcurrentHashMap::new, spread);
        exercise("synchronizedMap", n -> Collections.synchronizedMap(new HashMap<>()), spread);
        exercise("unmodifiableMap", n -> Collections.unmodifiableMap(new HashMap<>(Map.of("key0", 1))), spread);

        Set<Object> crowd = new HashSet<>();
        comparisons = 0;
        for (int id = 0; id < 5000; id++) crowd.add(colliding.apply(id));
        for (int id = 0; id < 5000; id += 2) crowd.remove(colliding.apply(id));
        System.out.println(crowd.size() + " colliding keys, few comparisons: " + (comparisons < 7500 * 100));
    }
}
