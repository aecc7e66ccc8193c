// Seeded operations on each concurrent collection, some of them in the middle of an iteration, give the JDK's results.
import java.util.*;
import java.util.concurrent.*;

public class Main {
    static Random random = new Random(17);

    static Object outcome(Callable<Object> operation) {
        try {
            return operation.call();
        } catch (Exception e) {
            return e instanceof NullPointerException ? "NPE" : e.toString();
        }
    }

    static Object onCollection(Collection<Integer> items, int n) {
        return switch (random.nextInt(9)) {
            case 0, 1, 2 -> items.add(n);
            case 3 -> items.remove(n);
            case 4 -> items.contains(n) + " " + items.size() + items.isEmpty() + items.stream().mapToInt(i -> i).sum();
            case 5 -> items.addAll(List.of(n, n + 1));
            case 6 -> items.removeAll(Set.of(n, 3));
            case 7 -> Arrays.toString(items.toArray(new Integer[n % 4]));
            default -> {
                for (Iterator<Integer> cursor = items.iterator(); cursor.hasNext(); ) if (cursor.next() == n) cursor.remove();
                yield null;
            }
        };
    }

    static Object onQueue(Queue<Integer> queue, int n) throws Exception {
        List<Integer> drained = new ArrayList<>();
        return switch (random.nextInt(queue instanceof BlockingQueue ? 9 : 6)) {
            case 0 -> queue.offer(n);
            case 1 -> queue.poll();
            case 2 -> queue.peek();
            case 3 -> queue.remove();
            case 4 -> queue.element();
            case 5 -> queue.offer(null);
            case 6 -> ((BlockingQueue<Integer>) queue).drainTo(drained, n % 3) + " " + drained;
            case 7 -> ((BlockingQueue<Integer>) queue).remainingCapacity();
            default -> ((BlockingQueue<Integer>) queue).offer(n, 0, TimeUnit.SECONDS);
        };
    }

    static Object onDeque(Deque<Integer> deque, int n) {
        List<Integer> seen = new ArrayList<>();
        return switch (random.nextInt(7)) {
            case 0 -> deque.offerFirst(n);
            case 1 -> { deque.push(n); yield null; }
            case 2 -> deque.pollLast();
            case 3 -> deque.removeLast();
            case 4 -> deque.getLast();
            case 5 -> deque.removeLastOccurrence(n);
            default -> { deque.descendingIterator().forEachRemaining(seen::add); yield seen; }
        };
    }

    static Object onList(CopyOnWriteArrayList<Integer> list, int n) {
        return switch (random.nextInt(9)) {
            case 0 -> list.get(n);
            case 1 -> list.set(n, -n);
            case 2 -> list.remove(n);
            case 3 -> { list.add(n, n); yield list.hashCode(); }
            case 4 -> list.addIfAbsent(n) + " " + list.addAllAbsent(List.of(1, 2, 1));
            case 5 -> { list.sort(null); yield list.indexOf(n) + " " + list.lastIndexOf(n); }
            case 6 -> { list.subList(0, list.size() / 2).clear(); yield list.equals(new ArrayList<>(list)); }
            case 7 -> { for (int element : list) list.remove((Integer) (element + 1)); yield list.clone(); }
            default -> { List<Integer> part = list.subList(1, n); part.add(7); part.remove(0); yield part.toString(); }
        };
    }

    static Object onMap(ConcurrentNavigableMap<Integer, Integer> map, int n) {
        int other = random.nextInt(12);
        return switch (random.nextInt(16)) {
            case 0, 1, 2 -> map.put(n, other);
            case 3 -> map.merge(n, 1, Integer::sum) + " " + map.putIfAbsent(other, n);
            case 4 -> map.remove(n) + " " + map.remove(other, n) + map.replace(other, n) + map.replace(n, other, 0);
            case 5 -> map.floorEntry(n) + " " + map.higherKey(n) + " " + map.ceilingKey(n) + " " + map.lowerEntry(n);
            case 6 -> map.pollFirstEntry() + " " + map.lastEntry() + map.size();
            case 7 -> map.firstKey() + " " + map.keySet() + map.values() + map.descendingKeySet() + map.containsValue(n);
            case 8 -> map.keySet().removeIf(key -> key % 5 == n) + " " + map.keySet().headSet(n, true);
            case 9 -> { for (int key : map.keySet()) if (key == n) map.put(key + 2, 0); yield map.get(n); }
            case 10 -> map.put(n, null);
            case 11 -> onMap(map.descendingMap(), n);
            case 12 -> onMap(map.headMap(other, n % 2 == 0), n);
            case 13 -> onMap(map.tailMap(other), n);
            case 14 -> onMap(map.subMap(other, true, other + 5, false), n);
            default -> map.entrySet().remove(Map.entry(n, other)) + " " + map.entrySet() + map.isEmpty();
        };
    }

    record Due(int seconds) implements Delayed {
        public long getDelay(TimeUnit unit) { return unit.convert(seconds, TimeUnit.SECONDS); }
        public int compareTo(Delayed other) { return seconds - ((Due) other).seconds; }
    }

    public static void main(String[] args) throws Exception {
        for (Collection<Integer> items : List.<Collection<Integer>>of(new ArrayBlockingQueue<>(6), new LinkedBlockingQueue<>(6),
                new LinkedBlockingDeque<>(6), new SynchronousQueue<>(), new PriorityBlockingQueue<>(), new ConcurrentLinkedQueue<>(),
                new ConcurrentLinkedDeque<>(), new CopyOnWriteArrayList<>(), new CopyOnWriteArraySet<>(), new ConcurrentSkipListSet<>())) {
            int hash = 0;
            for (int i = 0; i < 1500; i++) {
                int n = random.nextInt(8), kind = random.nextInt(4);
                Object result = outcome(() -> kind == 0 && items instanceof Deque<Integer> deque ? onDeque(deque, n)
                        : kind <= 1 && items instanceof Queue<Integer> queue ? onQueue(queue, n)
                        : kind <= 1 && items instanceof CopyOnWriteArrayList<Integer> list ? onList(list, n) : onCollection(items, n));
                if (args.length > 0) System.out.println(result + " " + items);
                hash = 31 * hash + (result + " " + items).hashCode();
                if (items.size() > 12) items.clear();
            }
            System.out.println(items.getClass().getSimpleName() + " " + hash + " " + items);
        }
        ConcurrentSkipListMap<Integer, Integer> sorted = new ConcurrentSkipListMap<>();
        int hash = 0;
        for (int i = 0; i < 3000; i++) {
            String result = outcome(() -> onMap(sorted, random.nextInt(12))) + " " + sorted;
            if (args.length > 0) System.out.println(result);
            hash = 31 * hash + result.hashCode();
        }
        System.out.println(hash + " " + sorted);

        for (Queue<Integer> queue : List.<Queue<Integer>>of(new LinkedBlockingQueue<>(), new ConcurrentLinkedQueue<>())) {
            queue.addAll(List.of(1, 2, 3, 4));
            List<Integer> seen = new ArrayList<>();
            for (int element : queue) {
                seen.add(element);
                if (element == 1) { queue.poll(); queue.poll(); queue.poll(); queue.add(5); }
            }
            System.out.println(seen + " " + queue);
        }
        DelayQueue<Due> due = new DelayQueue<>(List.of(new Due(50), new Due(0), new Due(-1)));
        System.out.println(due.take() + " " + due.poll() + " " + due.poll() + " " + due.poll(1, TimeUnit.MILLISECONDS) + " " + due.peek());
        ConcurrentHashMap<String, Integer> map = new ConcurrentHashMap<>(Map.of("a", 1, "b", 2, "c", 3));
        System.out.println(map.reduceValues(9, Integer::sum) + " " + map.search(9, (k, v) -> v > 1 ? k : null) + " "
                + map.reduce(9, (k, v) -> k + v, String::concat) + " " + map.keySet().stream().peek(k -> map.remove("c")).toList());
    }
}
