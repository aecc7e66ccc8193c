package java.util;

/** A list built on {@code get} and {@code size}. */
public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    /** Counts changes of structure, so that iterators and views can notice them. */
    protected transient int modCount;

    protected AbstractList() {}

    public abstract E get(int index);
    public E set(int index, E element) { throw new UnsupportedOperationException(); }
    public void add(int index, E element) { throw new UnsupportedOperationException(); }
    public E remove(int index) { throw new UnsupportedOperationException(); }
    public void clear() { removeRange(0, size()); }
    public Iterator<E> iterator() { return new Cursor(0); }
    public ListIterator<E> listIterator() { return listIterator(0); }
    public ListIterator<E> listIterator(int index) { return new Cursor(checkPosition(index, size())); }

    public boolean add(E element) {
        add(size(), element);
        return true;
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        int position = checkPosition(index, size());
        for (E element : other) add(position++, element);
        return position > index;
    }

    public int indexOf(Object element) {
        ListIterator<E> cursor = listIterator();
        return Views.seek(cursor, element) ? cursor.previousIndex() : -1;
    }

    public int lastIndexOf(Object element) {
        for (ListIterator<E> cursor = listIterator(size()); cursor.hasPrevious(); ) {
            if (Objects.equals(element, cursor.previous())) return cursor.nextIndex();
        }
        return -1;
    }

    public List<E> subList(int from, int to) {
        checkSubList(from, to, size());
        return SubList.of(this, null, from, to - from);
    }

    protected void removeRange(int from, int to) {
        ListIterator<E> cursor = listIterator(from);
        for (int i = from; i < to; i++) Views.take(cursor);
    }

    public boolean equals(Object other) {
        if (other == this) return true;
        if (!(other instanceof List<?> that)) return false;
        Iterator<?> theirs = that.iterator();
        for (E element : this) {
            if (!theirs.hasNext() || !Objects.equals(element, theirs.next())) return false;
        }
        return !theirs.hasNext();
    }

    public int hashCode() {
        int hash = 1;
        for (E element : this) hash = 31 * hash + Objects.hashCode(element);
        return hash;
    }

    /** The count of changes, for lists that keep it somewhere other than {@code modCount}. */
    int changes() { return modCount; }

    final void checkUnchanged(int expected) {
        if (changes() != expected) throw new ConcurrentModificationException();
    }

    /** A position lies between elements, so it may equal the size. */
    static int checkPosition(int index, int size) {
        if (index < 0 || index > size) throw badPosition(index, size);
        return index;
    }

    static IndexOutOfBoundsException badPosition(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    static void checkSubList(int from, int to, int size) {
        if (from < 0) throw new IndexOutOfBoundsException("fromIndex = " + from);
        if (to > size) throw new IndexOutOfBoundsException("toIndex = " + to);
        if (from > to) throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
    }

    class Cursor implements ListIterator<E> {
        int position;
        /** The index of the element returned last, or -1 if it may not be changed. */
        int current = -1;
        int expected = changes();

        Cursor(int position) { this.position = position; }
        public boolean hasNext() { return position != size(); }
        public boolean hasPrevious() { return position != 0; }
        public int nextIndex() { return position; }
        public int previousIndex() { return position - 1; }

        public E next() {
            E element = visit(position);
            position++;
            return element;
        }

        public E previous() {
            E element = visit(position - 1);
            position--;
            return element;
        }

        private E visit(int index) {
            checkUnchanged(expected);
            if (index < 0 || index >= size()) throw new NoSuchElementException();
            current = index;
            return get(index);
        }

        public void remove() {
            checkCurrent();
            AbstractList.this.remove(current);
            resumeAt(current);
        }

        public void set(E element) {
            checkCurrent();
            AbstractList.this.set(current, element);
            expected = changes();
        }

        public void add(E element) {
            checkUnchanged(expected);
            AbstractList.this.add(position, element);
            resumeAt(position + 1);
        }

        private void checkCurrent() {
            if (current < 0) throw new IllegalStateException();
            checkUnchanged(expected);
        }

        private void resumeAt(int index) {
            position = index;
            current = -1;
            expected = changes();
        }
    }
}
