package java.util;

/**
 * An index over the chain of one crowded bucket of a {@link HashMap}, ordered by hash and then, where keys allow
 * it, by {@code compareTo}.
 *
 * <p>The chain stays the order of iteration. As in the JDK, a new node follows its parent in the tree, and the
 * root moves to the front.
 */
final class BucketTree<K, V> extends RedBlackTree<HashMap.Node<K, V>, BucketTree.Link<K, V>> {
    /** The place of a node in the chain, which itself has no links backwards. */
    static final class Link<K, V> {
        final HashMap.Node<K, V> node;
        Link<K, V> previous;
        Link<K, V> next;

        Link(HashMap.Node<K, V> node) { this.node = node; }
    }

    private Link<K, V> first;

    BucketTree(HashMap.Node<K, V> chain) {
        Link<K, V> last = null;
        for (HashMap.Node<K, V> node = chain, next; node != null; node = next) {
            next = node.next;
            Link<K, V> link = new Link<>(node);
            index(link);
            linkAfter(last, link);
            last = link;
        }
        moveRootToFront();
    }

    HashMap.Node<K, V> head() { return first == null ? null : first.node; }

    HashMap.Node<K, V> find(int hash, Object key) {
        Node<HashMap.Node<K, V>, Link<K, V>> vertex = search(root, hash, key, null);
        return vertex == null ? null : vertex.key;
    }

    /** Returns the new head of the chain. */
    HashMap.Node<K, V> add(HashMap.Node<K, V> node) {
        Link<K, V> link = new Link<>(node);
        linkAfter(index(link), link);
        moveRootToFront();
        return head();
    }

    /** Returns whether the tree is still worth keeping; if not, only {@link #head} remains valid. */
    boolean remove(HashMap.Node<K, V> node, boolean keepOrder) {
        Node<HashMap.Node<K, V>, Link<K, V>> vertex = search(root, node.hash, node.key, node);
        // A key that changed since it was added may no longer compare its way to its own place.
        if (vertex == null) {
            vertex = lowest();
            while (vertex.key != node) vertex = vertex.next();
        }
        cut(vertex.value);
        if (first == null) return false;
        if (!keepOrder && (root.right == null || root.left == null || root.left.left == null)) return false;
        delete(vertex);
        if (!keepOrder) moveRootToFront();
        return true;
    }

    /** Finds the vertex of {@code exact}, or if that is null of a node with an equal key. */
    private Node<HashMap.Node<K, V>, Link<K, V>> search(
            Node<HashMap.Node<K, V>, Link<K, V>> vertex, int hash, Object key, HashMap.Node<K, V> exact) {
        while (vertex != null) {
            HashMap.Node<K, V> node = vertex.key;
            if (exact != null ? node == exact : node.hash == hash && Objects.equals(key, node.key)) return vertex;
            int order = compare(hash, key, node);
            if (order == 0) {
                Node<HashMap.Node<K, V>, Link<K, V>> found = search(vertex.right, hash, key, exact);
                if (found != null) return found;
            }
            vertex = order > 0 ? vertex.right : vertex.left;
        }
        return null;
    }

    /** Zero means that the key could be on either side of the node. */
    @SuppressWarnings("unchecked")
    private static int compare(int hash, Object key, HashMap.Node<?, ?> node) {
        if (hash != node.hash) return hash < node.hash ? -1 : 1;
        if (!(key instanceof Comparable) || node.key == null || key.getClass() != node.key.getClass()) return 0;
        try {
            return ((Comparable<Object>) key).compareTo(node.key);
        } catch (ClassCastException comparableWithAnotherType) {
            return 0;
        }
    }

    /** Keeps the keys of one class together, so that those which are comparable stay in order. */
    private static int breakTie(Object a, Object b) {
        if (a == null || b == null) return a == null ? -1 : 1;
        int byClass = a.getClass().getName().compareTo(b.getClass().getName());
        return byClass != 0 ? byClass : System.identityHashCode(a) <= System.identityHashCode(b) ? -1 : 1;
    }

    /** Adds a vertex for a link, and returns the link of the parent that it first had. */
    private Link<K, V> index(Link<K, V> link) {
        HashMap.Node<K, V> node = link.node;
        Node<HashMap.Node<K, V>, Link<K, V>> parent = null;
        int order = 0;
        for (var vertex = root; vertex != null; vertex = order < 0 ? vertex.left : vertex.right) {
            parent = vertex;
            order = compare(node.hash, node.key, vertex.key);
            if (order == 0) order = breakTie(node.key, vertex.key.key);
        }
        attach(parent, order, node, link);
        return parent == null ? null : parent.value;
    }

    private void moveRootToFront() {
        cut(root.value);
        linkAfter(null, root.value);
    }

    private void cut(Link<K, V> link) { join(link.previous, link.next); }

    private void linkAfter(Link<K, V> previous, Link<K, V> link) {
        join(link, previous == null ? first : previous.next);
        join(previous, link);
    }

    private void join(Link<K, V> previous, Link<K, V> next) {
        if (next != null) next.previous = previous;
        if (previous == null) {
            first = next;
        } else {
            previous.next = next;
            previous.node.next = next == null ? null : next.node;
        }
    }
}
