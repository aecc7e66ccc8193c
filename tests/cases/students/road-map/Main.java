// Breadth-first search, Dijkstra's algorithm, a topological sort and a sieve, from a course on data structures.
import java.util.*;

public class Main {
    public static void main(String[] args) {
        Hashtable<String, Vector<String>> roads = new Hashtable<>();
        Map<String, Integer> length = new HashMap<>();
        StringTokenizer lines = new StringTokenizer("Oslo Bergen 7;Oslo Bodo 12;Bergen Bodo 3;Bodo Alta 6;Bergen Alta 11", ";");
        while (lines.hasMoreTokens()) {
            StringTokenizer words = new StringTokenizer(lines.nextToken());
            String from = words.nextToken(), to = words.nextToken();
            roads.computeIfAbsent(from, k -> new Vector<>()).addElement(to);
            roads.putIfAbsent(to, new Vector<>());
            length.put(from + to, Integer.parseInt(words.nextToken()));
        }
        System.out.println(roads);
        for (Enumeration<String> towns = roads.keys(); towns.hasMoreElements(); ) System.out.print(towns.nextElement() + " ");
        Map<String, Integer> best = new TreeMap<>();
        PriorityQueue<Map.Entry<String, Integer>> queue = new PriorityQueue<>(Map.Entry.comparingByValue());
        queue.add(new AbstractMap.SimpleEntry<>("Oslo", 0));
        while (!queue.isEmpty()) {
            var next = queue.poll();
            if (best.putIfAbsent(next.getKey(), next.getValue()) != null) continue;
            for (String to : roads.get(next.getKey())) queue.add(Map.entry(to, next.getValue() + length.get(next.getKey() + to)));
        }
        System.out.println(best);
        Stack<String> order = new Stack<>();
        visit("Oslo", roads, Collections.newSetFromMap(new IdentityHashMap<>()), order);
        System.out.println(order + " " + order.search("Oslo") + " " + order.peek());
        BitSet prime = new BitSet(60);
        prime.set(2, 60);
        for (int p = 2; p >= 0 && p * p < 60; p = prime.nextSetBit(p + 1)) for (int m = p * p; m < 60; m += p) prime.clear(m);
        System.out.println(prime + " " + prime.cardinality() + " " + prime.stream().sum());
        Map<String, Integer> cache = new LinkedHashMap<>(4, 0.75f, true) {
            protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) { return size() > 2; }
        };
        best.forEach(cache::put);
        System.out.println(cache + " " + Collections.unmodifiableNavigableMap(new TreeMap<>(best)).descendingMap().firstEntry());
        String token = Base64.getEncoder().encodeToString("user:secret".getBytes());
        System.out.println(token + " " + new String(Base64.getDecoder().decode(token)) + " " + UUID.randomUUID().toString().length());
    }

    static void visit(String town, Dictionary<String, Vector<String>> roads, Set<String> seen, Stack<String> order) {
        if (!seen.add(town.intern())) return;
        for (String next : roads.get(town)) visit(next, roads, seen, order);
        order.push(town);
    }
}
