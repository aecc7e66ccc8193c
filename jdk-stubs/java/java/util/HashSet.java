package java.util;

import java.io.Serializable;

/** The keys of a {@link HashMap}. Their values only have to differ from null. */
@SuppressWarnings({"unchecked", "serial"})
public class HashSet<E> extends AbstractSet<E> implements Set<E>, Cloneable, Serializable {
    HashMap<E, Object> map;

    HashSet(HashMap<E, Object> map) { this.map = map; }
    public HashSet() { map = new HashMap<>(); }
    public HashSet(int capacity) { map = new HashMap<>(capacity); }
    public HashSet(int capacity, float loadFactor) { map = new HashMap<>(capacity, loadFactor); }

    public HashSet(Collection<? extends E> source) {
        this(Math.max((int) (source.size() / 0.75f) + 1, 16));
        addAll(source);
    }

    public static <T> HashSet<T> newHashSet(int elements) {
        return new HashSet<>(HashMap.capacityFor(elements, "elements"));
    }

    public int size() { return map.size; }
    public boolean isEmpty() { return map.size == 0; }
    public boolean contains(Object element) { return map.find(HashMap.hash(element), element) != null; }
    public boolean add(E element) { return map.store(element, Boolean.TRUE, false) == null; }
    public boolean remove(Object element) { return map.delete(element) != null; }
    public void clear() { map.clear(); }
    public Iterator<E> iterator() { return new HashViews.KeyWalker<>(map); }
    public Spliterator<E> spliterator() { return map.keySet().spliterator(); }

    public Object clone() {
        try {
            HashSet<E> copy = (HashSet<E>) super.clone();
            copy.map = (HashMap<E, Object>) map.clone();
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
