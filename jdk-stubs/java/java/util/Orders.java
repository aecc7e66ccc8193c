package java.util;

import java.io.Serializable;

/** The comparators that the library itself supplies. */
@SuppressWarnings({"unchecked", "serial"})
final class Orders {
    private Orders() {}

    /** Throughout the library a null comparator stands for the natural order. */
    static <T> Comparator<T> orNatural(Comparator<T> order) {
        return order != null ? order : (Comparator<T>) Natural.ASCENDING;
    }

    static <T> Comparator<T> opposite(Comparator<T> order) {
        if (order == null || order == Natural.ASCENDING) return (Comparator<T>) Natural.DESCENDING;
        return order instanceof Opposite<T> opposite ? opposite.base : new Opposite<>(order);
    }

    /** {@code nullSide} is the result of comparing null with anything else. */
    static <T> Comparator<T> withNulls(int nullSide, Comparator<? super T> order) {
        return (a, b) -> {
            if (a == null) return b == null ? 0 : nullSide;
            if (b == null) return -nullSide;
            return order == null ? 0 : order.compare(a, b);
        };
    }

    private static final class Natural implements Comparator<Object>, Serializable {
        static final Comparator<Object> ASCENDING = new Natural();
        static final Comparator<Object> DESCENDING = new Opposite<>(ASCENDING);

        public int compare(Object a, Object b) { return ((Comparable<Object>) a).compareTo(b); }
    }

    private static final class Opposite<T> implements Comparator<T>, Serializable {
        final Comparator<T> base;

        Opposite(Comparator<T> base) { this.base = base; }
        public int compare(T a, T b) { return base.compare(b, a); }
        public boolean equals(Object other) { return other instanceof Opposite<?> that && base.equals(that.base); }
        public int hashCode() { return ~base.hashCode(); }
    }
}
