package java.util;

import java.util.function.Consumer;
import java.util.function.Function;

/** The keys, values and entries of a {@link HashMap} or a {@link LinkedHashMap} as collections. */
final class HashViews {
    private HashViews() {}

    abstract static class Walker<K, V, E> implements Iterator<E> {
        final HashMap<K, V> map;
        HashMap.Node<K, V> ahead;
        private HashMap.Node<K, V> current;
        private int expected;

        Walker(HashMap<K, V> map) {
            this.map = map;
            ahead = map.first();
            expected = map.changes;
        }

        public final boolean hasNext() { return ahead != null; }

        final HashMap.Node<K, V> advance() {
            HashMap.Node<K, V> node = ahead;
            if (map.changes != expected) throw new ConcurrentModificationException();
            if (node == null) throw new NoSuchElementException();
            ahead = map.after(node);
            return current = node;
        }

        public final void remove() {
            if (current == null) throw new IllegalStateException();
            if (map.changes != expected) throw new ConcurrentModificationException();
            map.unlink(current, true);
            current = null;
            expected = map.changes;
        }
    }

    static final class KeyWalker<K, V> extends Walker<K, V, K> {
        KeyWalker(HashMap<K, V> map) { super(map); }
        public K next() { return advance().key; }
    }

    /** Asked for all the elements at once, it walks the table, and notices a change only at the end. */
    static final class Source<E> extends IteratorSource<E> {
        private final HashMap<?, ?> map;
        private final Function<HashMap.Node<?, ?>, Object> part;
        private boolean begun;
        private boolean ended;

        Source(HashMap<?, ?> map, Collection<E> view, int traits, Function<HashMap.Node<?, ?>, Object> part) {
            super(view, map instanceof LinkedHashMap ? traits | ORDERED : traits);
            this.map = map;
            this.part = part;
        }

        public boolean tryAdvance(Consumer<? super E> action) {
            begun = true;
            return !ended && super.tryAdvance(action);
        }

        @SuppressWarnings("unchecked")
        public void forEachRemaining(Consumer<? super E> action) {
            if (ended) return;
            ended = true;
            if (begun || hasCharacteristics(ORDERED)) super.forEachRemaining(action);
            else map.visit(action, node -> action.accept((E) part.apply(node)));
        }
    }

    static final class Keys<K, V> extends AbstractSet<K> {
        private final HashMap<K, V> map;

        Keys(HashMap<K, V> map) { this.map = map; }
        public int size() { return map.size; }
        public void clear() { map.clear(); }
        public boolean contains(Object key) { return map.containsKey(key); }
        public boolean remove(Object key) { return map.delete(key) != null; }
        public Iterator<K> iterator() { return new KeyWalker<>(map); }
        public Spliterator<K> spliterator() { return new Source<>(map, this, Spliterator.DISTINCT, node -> node.key); }
        public void forEach(Consumer<? super K> action) { map.visit(action, node -> action.accept(node.key)); }
    }

    static final class Values<K, V> extends AbstractCollection<V> {
        private final HashMap<K, V> map;

        Values(HashMap<K, V> map) { this.map = map; }
        public int size() { return map.size; }
        public void clear() { map.clear(); }
        public Spliterator<V> spliterator() { return new Source<>(map, this, 0, node -> node.value); }
        public void forEach(Consumer<? super V> action) { map.visit(action, node -> action.accept(node.value)); }

        public Iterator<V> iterator() {
            return new Walker<K, V, V>(map) {
                public V next() { return advance().value; }
            };
        }
    }

    static final class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
        private final HashMap<K, V> map;

        Entries(HashMap<K, V> map) { this.map = map; }
        public int size() { return map.size; }
        public void clear() { map.clear(); }
        public void forEach(Consumer<? super Map.Entry<K, V>> action) { map.visit(action, action); }

        public Spliterator<Map.Entry<K, V>> spliterator() {
            return new Source<>(map, this, Spliterator.DISTINCT, node -> node);
        }

        public boolean contains(Object element) {
            return element instanceof Map.Entry<?, ?> entry && map.findEntry(entry.getKey(), entry.getValue()) != null;
        }

        public boolean remove(Object element) {
            return element instanceof Map.Entry<?, ?> entry && map.remove(entry.getKey(), entry.getValue());
        }

        public Iterator<Map.Entry<K, V>> iterator() {
            return new Walker<K, V, Map.Entry<K, V>>(map) {
                public Map.Entry<K, V> next() { return advance(); }
            };
        }
    }
}
