// A run with more than 10,000 steps, whose lines call, allocate and store as a student's programs do.
public class Steps {
    static Node root;
    static int made;

    static final class Node {
        final int key;
        final String label;
        Node left, right;

        Node(int key) {
            this.key = key;
            this.label = "node " + made++;
        }
    }

    static Node insert(Node node, int key) {
        if (node == null) return new Node(key);
        if (key < node.key) node.left = insert(node.left, key);
        else node.right = insert(node.right, key);
        return node;
    }

    public static void main(String[] args) {
        int[] counts = new int[20];
        for (int i = 0; i < 1_000; i++) {
            int key = i * 7_919 % 1_000;
            root = insert(i % 60 == 0 ? null : root, key);
            counts[key % counts.length]++;
            if (i % 20 == 0) System.out.println(made + " nodes so far");
        }
    }
}
