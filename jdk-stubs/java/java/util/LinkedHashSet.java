package java.util;

import java.io.Serializable;

/** The keys of a {@link LinkedHashMap}. */
@SuppressWarnings("serial")
public class LinkedHashSet<E> extends HashSet<E> implements SequencedSet<E>, Cloneable, Serializable {
    public LinkedHashSet() { super(new LinkedHashMap<>()); }
    public LinkedHashSet(int capacity) { super(new LinkedHashMap<>(capacity)); }
    public LinkedHashSet(int capacity, float loadFactor) { super(new LinkedHashMap<>(capacity, loadFactor)); }

    public LinkedHashSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public static <T> LinkedHashSet<T> newLinkedHashSet(int elements) {
        return new LinkedHashSet<>(HashMap.capacityFor(elements, "elements"));
    }

    private LinkedHashMap<E, Object> linked() { return (LinkedHashMap<E, Object>) map; }
    public void addFirst(E element) { linked().putFirst(element, Boolean.TRUE); }
    public void addLast(E element) { linked().putLast(element, Boolean.TRUE); }
    public SequencedSet<E> reversed() { return new Backwards(); }

    private final class Backwards extends AbstractSet<E> implements SequencedSet<E> {
        private final LinkedHashSet<E> base = LinkedHashSet.this;

        public int size() { return base.size(); }
        public boolean contains(Object element) { return base.contains(element); }
        public boolean add(E element) { return base.add(element); }
        public boolean remove(Object element) { return base.remove(element); }
        public void addFirst(E element) { base.addLast(element); }
        public void addLast(E element) { base.addFirst(element); }
        public Iterator<E> iterator() { return linked().reversed().keySet().iterator(); }
        public SequencedSet<E> reversed() { return base; }
    }
}
