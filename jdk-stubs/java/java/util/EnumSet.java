package java.util;

import java.io.Serializable;

/** A set of an enum's constants, as one bit for each. An iterator shows the set as it was at the start. */
public abstract class EnumSet<E extends Enum<E>> extends AbstractSet<E> implements Cloneable, Serializable {
    final EnumType<E> type;
    final BitSet ordinals = new BitSet();

    private EnumSet(EnumType<E> type) { this.type = type; }

    public static <E extends Enum<E>> EnumSet<E> noneOf(Class<E> type) { return new Bits<>(new EnumType<>(type)); }
    public static <E extends Enum<E>> EnumSet<E> allOf(Class<E> type) { return complementOf(noneOf(type)); }
    public static <E extends Enum<E>> EnumSet<E> copyOf(EnumSet<E> source) { return source.clone(); }
    public static <E extends Enum<E>> EnumSet<E> of(E e1) { return range(e1, e1); }
    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2) { return of(e1).with(e2); }
    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3) { return of(e1, e2).with(e3); }
    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3, E e4) { return of(e1, e2, e3).with(e4); }

    public static <E extends Enum<E>> EnumSet<E> of(E e1, E e2, E e3, E e4, E e5) {
        return of(e1, e2, e3, e4).with(e5);
    }

    @SafeVarargs
    public static <E extends Enum<E>> EnumSet<E> of(E first, E... rest) {
        EnumSet<E> set = of(first);
        for (E element : rest) set.add(element);
        return set;
    }

    private EnumSet<E> with(E element) {
        add(element);
        return this;
    }

    public static <E extends Enum<E>> EnumSet<E> range(E first, E last) {
        if (first.compareTo(last) > 0) throw new IllegalArgumentException(first + " > " + last);
        EnumSet<E> set = noneOf(first.getDeclaringClass());
        set.ordinals.set(first.ordinal(), last.ordinal() + 1);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> copyOf(Collection<E> source) {
        if (source instanceof EnumSet<E> set) return set.clone();
        if (source.isEmpty()) throw new IllegalArgumentException("Collection is empty");
        EnumSet<E> set = of(source.iterator().next());
        set.addAll(source);
        return set;
    }

    public static <E extends Enum<E>> EnumSet<E> complementOf(EnumSet<E> source) {
        EnumSet<E> set = source.clone();
        set.ordinals.flip(0, set.type.constants.length);
        return set;
    }

    public EnumSet<E> clone() {
        EnumSet<E> copy = new Bits<>(type);
        copy.ordinals.or(ordinals);
        return copy;
    }

    private static final class Bits<E extends Enum<E>> extends EnumSet<E> {
        Bits(EnumType<E> type) { super(type); }
        public int size() { return ordinals.cardinality(); }
        public void clear() { ordinals.clear(); }
        public boolean add(E element) { return change(type.ordinalOf(element), true); }
        public boolean remove(Object element) { return contains(element) && change(type.find(element), false); }

        public boolean contains(Object element) {
            int ordinal = type.find(element);
            return ordinal >= 0 && ordinals.get(ordinal);
        }

        private boolean change(int ordinal, boolean member) {
            boolean changes = ordinals.get(ordinal) != member;
            ordinals.set(ordinal, member);
            return changes;
        }

        public Iterator<E> iterator() {
            BitSet members = (BitSet) ordinals.clone();
            return new Iterator<>() {
                private int ahead = members.nextSetBit(0);
                private int current = -1;

                public boolean hasNext() { return ahead >= 0; }

                public E next() {
                    if (ahead < 0) throw new NoSuchElementException();
                    current = ahead;
                    ahead = members.nextSetBit(ahead + 1);
                    return type.constants[current];
                }

                public void remove() {
                    if (current < 0) throw new IllegalStateException();
                    ordinals.clear(current);
                    current = -1;
                }
            };
        }
    }
}
