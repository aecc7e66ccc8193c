package java.util;

/**
 * The shape of a balanced search tree; its users do the comparing. No red node has a red child, and every path from
 * the root to a missing child passes the same number of black nodes.
 */
class RedBlackTree<K, V> {
    static final class Node<K, V> extends BasicEntry<K, V> {
        Node<K, V> left;
        Node<K, V> right;
        Node<K, V> parent;
        boolean red;

        Node(K key, V value) { super(key, value); }

        Node<K, V> child(boolean onRight) { return onRight ? right : left; }

        Node<K, V> extreme(boolean onRight) {
            Node<K, V> node = this;
            while (node.child(onRight) != null) node = node.child(onRight);
            return node;
        }

        Node<K, V> neighbour(boolean onRight) {
            if (child(onRight) != null) return child(onRight).extreme(!onRight);
            Node<K, V> node = this;
            while (node.parent != null && node.parent.child(onRight) == node) node = node.parent;
            return node.parent;
        }

        Node<K, V> next() { return neighbour(true); }
    }

    Node<K, V> root;
    int size;
    int changes;

    final Node<K, V> lowest() { return root == null ? null : root.extreme(false); }
    final Node<K, V> highest() { return root == null ? null : root.extreme(true); }
    private static boolean isRed(Node<?, ?> node) { return node != null && node.red; }

    /** Adds a leaf: on the left of {@code parent} if {@code order} is negative, else on its right. */
    final void attach(Node<K, V> parent, int order, K key, V value) {
        Node<K, V> node = new Node<>(key, value);
        size++;
        changes++;
        if (parent == null) {
            root = node;
            return;
        }
        setChild(parent, order >= 0, node);
        node.red = true;
        while (isRed(node.parent)) {
            Node<K, V> grandparent = node.parent.parent;
            boolean side = node.parent == grandparent.right;
            Node<K, V> uncle = grandparent.child(!side);
            grandparent.red = true;
            if (isRed(uncle)) {
                node.parent.red = uncle.red = false;
                node = grandparent;
            } else {
                Node<K, V> middle = node.parent;
                if (node != middle.child(side)) lift(middle = node);
                lift(middle);
                middle.red = false;
                break;
            }
        }
        root.red = false;
    }

    /** Removes a node. The others keep their keys, so entries and iterators that hold them stay valid. */
    final void delete(Node<K, V> node) {
        size--;
        changes++;
        // The node that leaves its place has at most one child: the given one, or the successor that replaces it.
        Node<K, V> leaver = node.left != null && node.right != null ? node.next() : node;
        Node<K, V> orphan = leaver.left != null ? leaver.left : leaver.right;
        Node<K, V> parent = leaver.parent;
        boolean side = parent != null && leaver == parent.right;
        boolean wasBlack = !leaver.red;
        replace(leaver, orphan);
        if (leaver != node) {
            replace(node, leaver);
            setChild(leaver, false, node.left);
            setChild(leaver, true, node.right);
            leaver.red = node.red;
            if (parent == node) parent = leaver;
        }
        node.left = node.right = node.parent = null;
        if (wasBlack) addBlack(orphan, parent, side);
    }

    /** Repairs the paths through one side of {@code parent}, where {@code node} is, which lack a black node. */
    private void addBlack(Node<K, V> node, Node<K, V> parent, boolean side) {
        while (parent != null && !isRed(node)) {
            Node<K, V> sibling = parent.child(!side);
            if (sibling.red) {
                sibling.red = false;
                parent.red = true;
                lift(sibling);
                sibling = parent.child(!side);
            }
            if (isRed(sibling.left) || isRed(sibling.right)) {
                if (!isRed(sibling.child(!side))) lift(sibling = sibling.child(side));
                sibling.red = parent.red;
                parent.red = sibling.child(!side).red = false;
                lift(sibling);
                return;
            }
            sibling.red = true;
            node = parent;
            parent = node.parent;
            side = parent != null && node == parent.right;
        }
        if (node != null) node.red = false;
    }

    /** Rotates a node above its parent. */
    private void lift(Node<K, V> node) {
        Node<K, V> parent = node.parent;
        boolean side = node == parent.right;
        replace(parent, node);
        setChild(parent, side, node.child(!side));
        setChild(node, !side, parent);
    }

    private void replace(Node<K, V> old, Node<K, V> node) {
        if (old.parent != null) {
            setChild(old.parent, old == old.parent.right, node);
        } else {
            root = node;
            if (node != null) node.parent = null;
        }
    }

    private void setChild(Node<K, V> parent, boolean onRight, Node<K, V> child) {
        if (onRight) parent.right = child;
        else parent.left = child;
        if (child != null) child.parent = parent;
    }
}
