package java.util;

import java.io.Serializable;

/** A sorted set: the keys of a {@link TreeMap}. */
@SuppressWarnings({"unchecked", "serial"})
public class TreeSet<E> extends TreeKeys<E> implements NavigableSet<E>, Cloneable, Serializable {
    private TreeSet(NavigableMap<E, ?> map) { super(map); }
    public TreeSet() { super(new TreeMap<>()); }
    public TreeSet(Comparator<? super E> comparator) { super(new TreeMap<>(comparator)); }

    public TreeSet(Collection<? extends E> source) {
        this();
        addAll(source);
    }

    public TreeSet(SortedSet<E> source) {
        this(source.comparator());
        addAll(source);
    }

    protected NavigableSet<E> over(NavigableMap<E, ?> view) { return new TreeSet<>(view); }
    public boolean add(E element) { return ((Map<E, Object>) map).put(element, Boolean.TRUE) == null; }

    public Object clone() {
        try {
            TreeSet<E> copy = (TreeSet<E>) super.clone();
            copy.map = new TreeMap<E, Object>(map);
            return copy;
        } catch (CloneNotSupportedException impossible) {
            throw new InternalError(impossible);
        }
    }
}
