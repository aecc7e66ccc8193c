package java.util;

/** A window on a list, or on another window. */
class SubList<E> extends AbstractList<E> {
    private final AbstractList<E> root;
    private final SubList<E> parent;
    private final int offset;
    private int size;

    private SubList(AbstractList<E> root, SubList<E> parent, int offset, int size) {
        this.root = root;
        this.parent = parent;
        this.offset = offset;
        this.size = size;
        modCount = root.changes();
    }

    static <E> List<E> of(AbstractList<E> root, SubList<E> parent, int offset, int size) {
        if (root instanceof RandomAccess) return new Indexed<>(root, parent, offset, size);
        return new SubList<>(root, parent, offset, size);
    }

    private static final class Indexed<E> extends SubList<E> implements RandomAccess {
        Indexed(AbstractList<E> root, SubList<E> parent, int offset, int size) { super(root, parent, offset, size); }
    }

    public int size() {
        root.checkUnchanged(modCount);
        return size;
    }

    public E get(int index) { return root.get(offset + Objects.checkIndex(index, size())); }
    public E set(int index, E element) { return root.set(offset + Objects.checkIndex(index, size()), element); }
    public boolean addAll(Collection<? extends E> other) { return addAll(size, other); }
    public Iterator<E> iterator() { return listIterator(); }

    public void add(int index, E element) {
        root.add(offset + checkPosition(index, size()), element);
        resized(1);
    }

    public boolean addAll(int index, Collection<? extends E> other) {
        int before = root.size();
        boolean changed = root.addAll(offset + checkPosition(index, size()), other);
        resized(root.size() - before);
        return changed;
    }

    public E remove(int index) {
        E removed = root.remove(offset + Objects.checkIndex(index, size()));
        resized(-1);
        return removed;
    }

    protected void removeRange(int from, int to) {
        root.checkUnchanged(modCount);
        root.removeRange(offset + from, offset + to);
        resized(from - to);
    }

    public List<E> subList(int from, int to) {
        checkSubList(from, to, size);
        return of(root, this, offset + from, to - from);
    }

    public ListIterator<E> listIterator(int index) {
        ListIterator<E> cursor = root.listIterator(offset + checkPosition(index, size()));
        return new ListIterator<>() {
            public boolean hasNext() { return nextIndex() < size; }
            public boolean hasPrevious() { return nextIndex() > 0; }
            public int nextIndex() { return cursor.nextIndex() - offset; }
            public int previousIndex() { return nextIndex() - 1; }
            public void set(E element) { cursor.set(element); }

            public E next() {
                if (!hasNext()) throw new NoSuchElementException();
                return cursor.next();
            }

            public E previous() {
                if (!hasPrevious()) throw new NoSuchElementException();
                return cursor.previous();
            }

            public void remove() {
                cursor.remove();
                resized(-1);
            }

            public void add(E element) {
                cursor.add(element);
                resized(1);
            }
        };
    }

    private void resized(int change) {
        for (SubList<E> window = this; window != null; window = window.parent) {
            window.size += change;
            window.modCount = root.changes();
        }
    }
}
