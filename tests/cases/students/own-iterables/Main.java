// A linked list and a tree of one's own, made iterable and streamable.
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Main {
    static class Bag<T> implements Iterable<T> {
        private record Node<T>(T item, Node<T> next) {}
        private Node<T> first;

        void add(T item) { first = new Node<>(item, first); }
        Stream<T> stream() { return StreamSupport.stream(spliterator(), false); }
        public Iterator<T> iterator() { return Stream.iterate(first, Objects::nonNull, Node::next).map(Node::item).iterator(); }
    }

    record Tree(Tree left, int value, Tree right) {
        static IntStream inOrder(Tree tree) {
            if (tree == null) return IntStream.empty();
            return IntStream.concat(IntStream.concat(inOrder(tree.left), IntStream.of(tree.value)), inOrder(tree.right));
        }

        static Tree insert(Tree tree, int value) {
            if (tree == null) return new Tree(null, value, null);
            if (value < tree.value) return new Tree(insert(tree.left, value), tree.value, tree.right);
            return new Tree(tree.left, tree.value, insert(tree.right, value));
        }
    }

    static class Squares extends AbstractList<Integer> {
        public Integer get(int index) { return index * index; }
        public int size() { return 6; }
    }

    static Stream<String> permutations(String letters) {
        if (letters.isEmpty()) return Stream.of("");
        return IntStream.range(0, letters.length()).boxed().flatMap(i ->
            permutations(letters.substring(0, i) + letters.substring(i + 1)).map(rest -> letters.charAt(i) + rest));
    }

    public static void main(String[] args) {
        Bag<String> bag = new Bag<>();
        Stream.of("to", "be", "or", "not").forEach(bag::add);
        System.out.println(bag.stream().sorted(Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder())).toList());
        Tree tree = Stream.of(5, 2, 8, 1, 9, 3).reduce(null, Tree::insert, (a, b) -> a);
        System.out.println(Arrays.toString(Tree.inOrder(tree).toArray()) + Tree.inOrder(tree).filter(n -> n > 3).findFirst());
        System.out.println(new Squares().stream().collect(Collectors.partitioningBy(n -> n % 2 == 0)));
        System.out.println(permutations("abc").toList() + " " + permutations("abcdef").skip(100).findFirst().get());
        Collector<Integer, ?, Deque<Integer>> reversing = Collector.of(ArrayDeque::new, Deque::push, (a, b) -> b);
        System.out.println(new Squares().stream().collect(reversing));
        System.out.println(Stream.<Function<Integer, Integer>>of(n -> n + 1, n -> n * 2).reduce(Function.identity(), Function::andThen).apply(4));
        System.out.println(Stream.of(Optional.of(1), Optional.<Integer>empty()).flatMap(Optional::stream).filter(Predicate.not(n -> n > 1)).toList());
        PrimitiveIterator.OfInt primes = IntStream.iterate(2, n -> n + 1).filter(n -> IntStream.range(2, n).noneMatch(d -> n % d == 0)).iterator();
        for (int i = 0; i < 6; i++) System.out.print(primes.nextInt() + " ");
        System.out.println();
    }
}
