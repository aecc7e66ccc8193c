package java.util;

/** A collection built on {@code iterator} and {@code size}. */
public abstract class AbstractCollection<E> implements Collection<E> {
    protected AbstractCollection() {}

    public abstract Iterator<E> iterator();
    public abstract int size();
    public boolean isEmpty() { return size() == 0; }
    public boolean add(E element) { throw new UnsupportedOperationException(); }
    public boolean contains(Object element) { return Views.seek(iterator(), element); }
    public boolean remove(Object element) { return Views.removeNext(iterator(), element); }
    public Object[] toArray() { return toArray(new Object[size()]); }

    /** The size is only a hint, since a concurrent collection may change meanwhile. */
    @SuppressWarnings("unchecked")
    public <T> T[] toArray(T[] array) {
        int size = size();
        T[] result = array.length >= size ? array : Arrays.copyOf(array, size);
        int count = 0;
        for (E element : this) {
            if (count == result.length) result = Arrays.copyOf(result, Arrays.grownLength(count, count + 1));
            result[count++] = (T) element;
        }
        if (count == result.length) return result;
        if (result != array) return Arrays.copyOf(result, count);
        result[count] = null;
        return result;
    }

    public boolean containsAll(Collection<?> other) {
        for (Object element : other) {
            if (!contains(element)) return false;
        }
        return true;
    }

    public boolean addAll(Collection<? extends E> other) {
        boolean changed = false;
        for (E element : other) changed |= add(element);
        return changed;
    }

    public boolean removeAll(Collection<?> other) { return removeByMembership(Objects.requireNonNull(other), true); }
    public boolean retainAll(Collection<?> other) { return removeByMembership(Objects.requireNonNull(other), false); }

    /** Removes each element for which {@code other.contains} gives {@code member}. */
    boolean removeByMembership(Collection<?> other, boolean member) {
        boolean changed = false;
        for (Iterator<E> cursor = iterator(); cursor.hasNext(); ) {
            if (other.contains(cursor.next()) == member) {
                cursor.remove();
                changed = true;
            }
        }
        return changed;
    }

    public void clear() {
        for (Iterator<E> cursor = iterator(); cursor.hasNext(); ) Views.take(cursor);
    }

    public String toString() {
        StringBuilder text = new StringBuilder().append('[');
        for (Iterator<E> cursor = iterator(); cursor.hasNext(); ) {
            E element = cursor.next();
            text.append(element == this ? "(this Collection)" : element);
            if (cursor.hasNext()) text.append(", ");
        }
        return text.append(']').toString();
    }
}
