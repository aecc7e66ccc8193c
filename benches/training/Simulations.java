// Programs made of objects: a discrete-event simulation, a visitor, shapes, a trie and a bytecode machine.
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

public class Simulations {
    record Event(long time, int kind, int customer) implements Comparable<Event> {
        public int compareTo(Event other) {
            return time != other.time ? Long.compare(time, other.time) : customer - other.customer;
        }
    }

    static long seed = 88172645463325252L;

    static int random(int bound) {
        seed ^= seed << 13;
        seed ^= seed >>> 7;
        seed ^= seed << 17;
        return (int) ((seed >>> 33) % bound);
    }

    static long bank() {
        PriorityQueue<Event> agenda = new PriorityQueue<>();
        ArrayDeque<Event> line = new ArrayDeque<>();
        for (int customer = 0; customer < 300; customer++) agenda.add(new Event(random(1000), 0, customer));
        long waited = 0;
        int free = 3;
        for (int step = 0; step < 60_000; step++) {
            Event event = agenda.poll();
            switch (event.kind) {
                case 0 -> line.add(event);
                default -> {
                    free++;
                    agenda.add(new Event(event.time + random(4000), 0, event.customer));
                }
            }
            while (free > 0 && !line.isEmpty()) {
                Event next = line.poll();
                free--;
                waited += event.time - next.time;
                agenda.add(new Event(event.time + 1 + random(30), 1, next.customer));
            }
        }
        return waited;
    }

    interface Visitor<R> {
        R number(Num number);
        R name(Name name);
        R operation(Operation operation);
    }

    interface Term {
        <R> R accept(Visitor<R> visitor);
        double value(double x);
    }

    record Num(double number) implements Term {
        public <R> R accept(Visitor<R> visitor) { return visitor.number(this); }
        public double value(double x) { return number; }
    }

    record Name(String text) implements Term {
        public <R> R accept(Visitor<R> visitor) { return visitor.name(this); }
        public double value(double x) { return x; }
    }

    record Operation(char sign, Term left, Term right) implements Term {
        public <R> R accept(Visitor<R> visitor) { return visitor.operation(this); }
        public double value(double x) {
            return sign == '+' ? left.value(x) + right.value(x) : left.value(x) * right.value(x);
        }
    }

    static final class Derivative implements Visitor<Term> {
        public Term number(Num number) { return new Num(0); }
        public Term name(Name name) { return new Num(1); }
        public Term operation(Operation it) {
            Term left = it.left.accept(this), right = it.right.accept(this);
            if (it.sign == '+') return left instanceof Num zero && zero.number == 0 ? right : new Operation('+', left, right);
            return new Operation('+', new Operation('*', left, it.right), new Operation('*', it.left, right));
        }
    }

    static Term term(int depth) {
        if (depth == 0) return random(2) == 0 ? new Num(random(3)) : new Name("x");
        return new Operation(random(3) == 0 ? '*' : '+', term(depth - 1), term(depth - 1));
    }

    abstract static class Shape {
        float x, y;
        abstract double area();
        abstract int corners();
        boolean isNear(Shape other) { return Math.abs(x - other.x) + Math.abs(y - other.y) < 9f; }
    }

    static final class Circle extends Shape {
        double radius = random(9);
        double area() { return Math.PI * radius * radius; }
        int corners() { return 0; }
    }

    static final class Box extends Shape {
        int width = random(9), height = random(9);
        double area() { return width * height; }
        int corners() { return 4; }
    }

    static final class Triangle extends Shape {
        double base = random(9), height = random(9);
        double area() { return base * height / 2; }
        int corners() { return 3; }
    }

    static final class Dot extends Shape {
        double area() { return 0; }
        int corners() { return 1; }
    }

    static double shapes() {
        List<Shape> shapes = new ArrayList<>();
        for (int i = 0; i < 600; i++) {
            int kind = random(4);
            Shape shape = kind == 0 ? new Circle() : kind == 1 ? new Box() : kind == 2 ? new Triangle() : new Dot();
            shape.x = random(30) * 0.5f;
            shape.y = random(30) * 0.5f;
            shapes.add(shape);
        }
        double sum = 0;
        for (Shape one : shapes) for (Shape other : shapes) if (one.isNear(other)) sum += other.area() - other.corners();
        return sum;
    }

    static final class Trie {
        final Trie[] children = new Trie[26];
        int words;

        void add(String word) {
            Trie node = this;
            for (int i = 0; i < word.length(); i++) {
                int letter = word.charAt(i) - 'a';
                if (node.children[letter] == null) node.children[letter] = new Trie();
                node = node.children[letter];
            }
            node.words++;
        }

        int size() {
            int size = words;
            for (Trie child : children) if (child != null) size += child.size();
            return size;
        }
    }

    static int words() {
        Trie trie = new Trie();
        Map<String, Integer> counts = new HashMap<>();
        for (int i = 0; i < 30_000; i++) {
            StringBuilder word = new StringBuilder();
            for (int length = 2 + random(4); length > 0; length--) word.append((char) ('a' + random(9)));
            trie.add(word.toString());
            counts.merge(word.toString(), 1, Integer::sum);
        }
        return trie.size() + counts.size();
    }

    static final class Machine {
        final int[] code = {0, 0, 0, 1, 1, 2, 0, 3, 3, 4, 2, 0, 150_000, 5, 2, 6}, stack = new int[8];
        int pc, top;

        void push(int value) { stack[top++] = value; }
        int pop() { return stack[--top]; }

        int run() {
            while (true) {
                switch (code[pc++]) {
                    case 0 -> push(code[pc++]);
                    case 1 -> push(pop() + pop());
                    case 2 -> push(stack[top - 1]);
                    case 3 -> push(pop() * pop());
                    case 4 -> top--;
                    case 5 -> pc = pop() > pop() ? code[pc] : pc + 1;
                    default -> { return pop(); }
                }
            }
        }
    }

    public static void main(String[] args) {
        double sum = bank() + shapes() + words() + new Machine().run();
        for (int i = 0; i < 150; i++) sum += term(9).accept(new Derivative()).value(0.25);
        System.out.println(sum);
    }
}
