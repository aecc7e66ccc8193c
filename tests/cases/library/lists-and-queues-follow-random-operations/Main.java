// Seeded random operations on lists, their views, deques and heaps give the JDK's results and
// exception messages. -Dtrace=true prints each step.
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

    static List<Integer> some() {
        List<Integer> values = new ArrayList<>();
        for (int i = random.nextInt(7); i > 0; i--) values.add(random.nextInt(30));
        return values;
    }

    static Object step(Collection<Integer> all) {
        Integer value = random.nextInt(30);
        switch (random.nextInt(10)) {
            case 0, 1, 2: return all.add(value);
            case 3: return all.addAll(some());
            case 4: return all.remove(value) + " " + all.contains(value);
            case 5: return all.removeAll(some());
            case 6: return all.removeIf(n -> n % 11 == value);
            case 7: return Arrays.toString(all.toArray(new Integer[value])) + all.containsAll(some());
            case 8: return Collections.max(all) + " " + Collections.frequency(all, value);
            default: return thin(all.iterator());
        }
    }

    static Object thin(Iterator<Integer> cursor) {
        List<Integer> seen = new ArrayList<>();
        while (cursor.hasNext()) {
            seen.add(cursor.next());
            if (random.nextInt(6) == 0) cursor.remove();
        }
        return seen;
    }

    static Object step(List<Integer> list) {
        int index = random.nextInt(list.size() + 3) - 1;
        int value = random.nextInt(30);
        switch (random.nextInt(14)) {
            case 0: return list.get(index);
            case 1: return list.set(index, value);
            case 2: list.add(index, value); return list.hashCode();
            case 3: return list.remove(index);
            case 4: return list.addAll(index, some());
            case 5: return list.indexOf(value) + " " + list.lastIndexOf(value);
            case 6: return walk(list.listIterator(index));
            case 7:
                List<Integer> window = list.subList(index, index + random.nextInt(9) - 1);
                for (int i = 0; i < 3; i++) note(() -> step((Collection<Integer>) window));
                note(() -> walk(window.listIterator()));
                if (value < 5) window.clear();
                return window;
            case 8: list.sort(Comparator.comparing(n -> n / 4)); return Collections.binarySearch(list, value);
            case 9: Collections.shuffle(list, random); return null;
            case 10: Collections.rotate(list, value - 15); Collections.reverse(list); return null;
            default: return step((Collection<Integer>) list);
        }
    }

    static Object walk(ListIterator<Integer> cursor) {
        for (int i = 0; i < 8; i++) {
            note(() -> {
                switch (random.nextInt(7)) {
                    case 0, 1: return cursor.next();
                    case 2, 3: return cursor.previous();
                    case 4: cursor.remove(); break;
                    case 5: cursor.set(7); break;
                    default: cursor.add(8);
                }
                return cursor.nextIndex() + " " + cursor.hasNext() + cursor.hasPrevious();
            });
        }
        return cursor.previousIndex();
    }

    static Object step(Queue<Integer> queue) {
        switch (random.nextInt(8)) {
            case 0: return queue.poll() + " " + queue.peek();
            case 1: return queue.remove() + " " + queue.element();
            case 2: return queue.offer(random.nextInt(30));
            default: return step((Collection<Integer>) queue);
        }
    }

    static Object step(Deque<Integer> deque) {
        int value = random.nextInt(30);
        switch (random.nextInt(12)) {
            case 0, 1: return deque.offerFirst(value);
            case 2: return deque.pollLast() + " " + deque.peekLast();
            case 3: return deque.removeLast() + " " + deque.getLast();
            case 4: return deque.removeLastOccurrence(value);
            case 5: return thin(deque.descendingIterator());
            default: return step((Queue<Integer>) deque);
        }
    }

    static void exercise(String label, Collection<Integer> all, Callable<?> step) {
        for (int i = 0; i < 600; i++) {
            note(step);
            note(() -> all);
            if (i % 150 == 0) all.clear();
        }
        report(label);
    }

    public static void main(String[] args) {
        List<Integer> array = new ArrayList<>();
        LinkedList<Integer> linked = new LinkedList<>();
        List<Integer> locked = Collections.synchronizedList(new ArrayList<>());
        Deque<Integer> deque = new ArrayDeque<>(1);
        Queue<Integer> heap = new PriorityQueue<>();
        Queue<Integer> ties = new PriorityQueue<>(Comparator.comparingInt((Integer n) -> n / 5).reversed());
        exercise("ArrayList", array, () -> step(array));
        exercise("LinkedList", linked, () -> step((List<Integer>) linked));
        exercise("LinkedList as a deque", linked, () -> step((Deque<Integer>) linked));
        exercise("synchronizedList", locked, () -> step(locked));
        exercise("ArrayDeque", deque, () -> step(deque));
        exercise("PriorityQueue", heap, () -> step(heap));
        exercise("PriorityQueue with ties", ties, () -> step(ties));
        System.out.println(new PriorityQueue<>(array) + " " + new PriorityQueue<>(ties) + " " + linked.clone());

        for (List<Integer> fixed : List.of(List.<Integer>of(), List.of(1), List.of(3, 1, 2), Arrays.asList(2, 1),
                Collections.<Integer>emptyList(), Collections.singletonList(4), Collections.nCopies(3, 5),
                Collections.unmodifiableList(new ArrayList<>(List.of(2, 1))))) {
            note(() -> fixed.get(3));
            note(() -> fixed.add(1));
            note(() -> fixed.contains(null));
            note(() -> fixed.remove((Object) 9));
            note(() -> fixed.subList(0, 1));
            note(() -> { fixed.sort(null); return fixed; });
            note(() -> { fixed.clear(); return fixed; });
            note(() -> { fixed.iterator().remove(); return fixed; });
            report(fixed.toString());
        }
    }
}
