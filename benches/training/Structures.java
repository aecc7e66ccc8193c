// Linked objects and text: a search tree, a scheduler, bouncing balls, a stack machine, a tokenizer and word counts.
import java.util.*;

public class Structures {
    static final class Tree {
        Tree left, right;
        int key, height = 1;

        Tree(int key) { this.key = key; }

        static int height(Tree tree) { return tree == null ? 0 : tree.height; }

        static Tree insert(Tree tree, int key) {
            if (tree == null) return new Tree(key);
            if (key < tree.key) tree.left = insert(tree.left, key);
            else if (key > tree.key) tree.right = insert(tree.right, key);
            tree.height = 1 + Math.max(height(tree.left), height(tree.right));
            return tree;
        }
    }

    abstract static class Task {
        Task link;
        boolean waiting, held;
        int count;

        boolean isReady() { return !held && !waiting; }

        abstract Task run();
    }

    static final class Worker extends Task {
        Task run() {
            if (++count % 3 == 0) waiting = true;
            return link;
        }
    }

    static final class Waker extends Task {
        Task run() {
            for (Task task = link; task != this; task = task.link) task.waiting = false;
            count += 2;
            return link;
        }
    }

    static final class Ball {
        int x, y, dx, dy;

        boolean bounce() {
            x += dx;
            y += dy;
            boolean bounced = x > 500 || x < 0 || y > 500 || y < 0;
            if (x > 500) dx = -Math.abs(dx);
            if (x < 0) dx = Math.abs(dx);
            if (y > 500 || y < 0) dy = -dy;
            return bounced;
        }
    }

    enum Kind { WORD, NUMBER, SPACE, OTHER }

    final int[] stack = new int[16];
    int top, position;
    String text;

    int execute(byte[] code) {
        for (int pc = 0, counter = 300_000; ; ) {
            switch (code[pc++] & 0xff) {
                case 0 -> stack[top++] = code[pc++];
                case 1 -> stack[--top - 1] += stack[top];
                case 2 -> stack[--top - 1] *= stack[top];
                case 3 -> pc = --counter > 0 ? code[pc] : pc + 1;
                default -> { return stack[--top]; }
            }
        }
    }

    Kind kind() {
        char c = text.charAt(position);
        return c >= 'a' && c <= 'z' ? Kind.WORD : c >= '0' && c <= '9' ? Kind.NUMBER : c == ' ' ? Kind.SPACE : Kind.OTHER;
    }

    int words() {
        Map<String, Integer> counts = new TreeMap<>();
        Deque<Object> recent = new LinkedList<>();
        int total = 0;
        for (position = 0; position < text.length(); ) {
            Kind kind = kind();
            StringBuilder token = new StringBuilder();
            while (position < text.length() && kind() == kind) token.append(text.charAt(position++));
            switch (kind) {
                case WORD -> counts.merge(token.toString(), 1, Integer::sum);
                case NUMBER -> recent.add(Integer.valueOf(token.toString()));
                default -> recent.add(token);
            }
            if (recent.size() > 20 && recent.poll() instanceof Integer number) total += number;
        }
        return total + counts.size();
    }

    public static void main(String[] args) {
        Random random = new Random(3);
        Tree tree = null;
        for (int i = 0; i < 60_000; i++) tree = Tree.insert(tree, random.nextInt(5_000));
        Task first = new Waker(), task = first;
        for (int i = 0; i < 5; i++) task = task.link = new Worker();
        task.link = first;
        for (int i = 0; i < 1_000_000; i++) task = task.isReady() ? task.run() : task.link;
        List<Ball> balls = new ArrayList<>();
        for (int i = 0; i < 100; i++) balls.add(new Ball());
        balls.forEach(ball -> ball.dx = 1 + (ball.dy = random.nextInt(50)));
        int bounces = 0;
        for (int i = 0; i < 6_000; i++) for (Ball ball : balls) if (ball.bounce()) bounces++;
        Structures s = new Structures();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 30_000; i++) text.append(Integer.toString(random.nextInt(9_999), 36)).append(i % 5 == 0 ? ", " : " ");
        s.text = text.toString();
        System.out.println(tree.height + first.count + bounces + s.execute(new byte[] {0, 1, 0, 3, 2, 0, 5, 1, 3, 2, 9}) + s.words());
    }
}
