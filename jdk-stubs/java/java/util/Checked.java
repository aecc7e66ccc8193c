package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** Views that refuse an element of the wrong class, which only an unchecked cast can bring to them. */
final class Checked {
    private Checked() {}

    static class OfCollection<E> implements Collection<E>, Serializable {
        final Collection<E> base;
        final Class<E> type;

        OfCollection(Collection<E> base, Class<E> type) {
            this.base = Objects.requireNonNull(base, "c");
            this.type = Objects.requireNonNull(type, "type");
        }

        final E checked(E element) {
            if (element == null || type.isInstance(element)) return element;
            throw new ClassCastException(
                    "Attempt to insert " + element.getClass() + " element into collection with element type " + type);
        }

        /** A copy, so that all are added or none, even if the source changes. */
        final List<E> checkedCopy(Collection<? extends E> source) {
            List<E> copy = new ArrayList<>(source);
            copy.forEach(this::checked);
            return copy;
        }

        public boolean add(E element) { return base.add(checked(element)); }
        public boolean addAll(Collection<? extends E> other) { return base.addAll(checkedCopy(other)); }
        public Iterator<E> iterator() { return base.iterator(); }
        public Spliterator<E> spliterator() { return base.spliterator(); }
        public int size() { return base.size(); }
        public boolean isEmpty() { return base.isEmpty(); }
        public boolean contains(Object element) { return base.contains(element); }
        public boolean containsAll(Collection<?> other) { return base.containsAll(other); }
        public Object[] toArray() { return base.toArray(); }
        public <T> T[] toArray(T[] array) { return base.toArray(array); }
        public String toString() { return base.toString(); }
        public boolean remove(Object element) { return base.remove(element); }
        public boolean removeAll(Collection<?> other) { return base.removeAll(other); }
        public boolean retainAll(Collection<?> other) { return base.retainAll(other); }
        public boolean removeIf(Predicate<? super E> filter) { return base.removeIf(filter); }
        public void clear() { base.clear(); }
    }

    static final class OfSet<E> extends OfCollection<E> implements Set<E> {
        OfSet(Set<E> base, Class<E> type) { super(base, type); }
        public boolean equals(Object other) { return other == this || base.equals(other); }
        public int hashCode() { return base.hashCode(); }
    }

    static <E> List<E> list(List<E> base, Class<E> type) {
        return base instanceof RandomAccess ? new Indexed<>(base, type) : new OfList<>(base, type);
    }

    private static class OfList<E> extends OfCollection<E> implements List<E> {
        OfList(List<E> base, Class<E> type) { super(base, type); }
        private List<E> list() { return (List<E>) base; }
        public E set(int index, E element) { return list().set(index, checked(element)); }
        public void add(int index, E element) { list().add(index, checked(element)); }

        public boolean addAll(int index, Collection<? extends E> other) {
            return list().addAll(index, checkedCopy(other));
        }

        public List<E> subList(int from, int to) { return Checked.list(list().subList(from, to), type); }
        public E get(int index) { return list().get(index); }
        public E remove(int index) { return list().remove(index); }
        public int indexOf(Object element) { return list().indexOf(element); }
        public int lastIndexOf(Object element) { return list().lastIndexOf(element); }
        public void sort(Comparator<? super E> order) { list().sort(order); }
        public boolean equals(Object other) { return other == this || base.equals(other); }
        public int hashCode() { return base.hashCode(); }
        public ListIterator<E> listIterator() { return listIterator(0); }

        public ListIterator<E> listIterator(int index) {
            ListIterator<E> cursor = list().listIterator(index);
            return new Unmodifiable.ListCursor<>(cursor) {
                public void remove() { cursor.remove(); }
                public void set(E element) { cursor.set(checked(element)); }
                public void add(E element) { cursor.add(checked(element)); }
            };
        }
    }

    private static final class Indexed<E> extends OfList<E> implements RandomAccess {
        Indexed(List<E> base, Class<E> type) { super(base, type); }
    }
}
