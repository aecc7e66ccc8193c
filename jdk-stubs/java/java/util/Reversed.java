package java.util;

/** Views of a list or a deque from its other end. */
final class Reversed {
    private Reversed() {}

    static final class Cursor<E> implements Iterator<E> {
        private final ListIterator<E> base;

        Cursor(List<E> list) { base = list.listIterator(list.size()); }
        public boolean hasNext() { return base.hasPrevious(); }
        public E next() { return base.previous(); }
        public void remove() { base.remove(); }
    }

    static final class OfList<E> extends AbstractList<E> {
        private final List<E> base;

        OfList(List<E> base) { this.base = base; }
        private int mirror(int index) { return size() - 1 - Objects.checkIndex(index, size()); }
        public int size() { return base.size(); }
        public E get(int index) { return base.get(mirror(index)); }
        public E set(int index, E element) { return base.set(mirror(index), element); }
        public void add(int index, E element) { base.add(size() - checkPosition(index, size()), element); }
        public E remove(int index) { return base.remove(mirror(index)); }
        public void clear() { base.clear(); }
        public boolean addAll(Collection<? extends E> other) { return addAll(size(), other); }
        public Iterator<E> iterator() { return new Reversed.Cursor<>(base); }
        public List<E> reversed() { return base; }

        public boolean addAll(int index, Collection<? extends E> other) {
            return base.addAll(size() - checkPosition(index, size()), new ArrayList<E>(other).reversed());
        }

        public List<E> subList(int from, int to) {
            Objects.checkFromToIndex(from, to, size());
            return base.subList(size() - to, size() - from).reversed();
        }
    }

    static final class OfDeque<E> extends AbstractCollection<E> implements Deque<E> {
        private final Deque<E> base;

        OfDeque(Deque<E> base) { this.base = base; }
        public int size() { return base.size(); }
        public Iterator<E> iterator() { return base.descendingIterator(); }
        public Iterator<E> descendingIterator() { return base.iterator(); }
        public Deque<E> reversed() { return base; }
        public void addFirst(E element) { base.addLast(element); }
        public void addLast(E element) { base.addFirst(element); }
        public boolean offerFirst(E element) { return base.offerLast(element); }
        public boolean offerLast(E element) { return base.offerFirst(element); }
        public E removeFirst() { return base.removeLast(); }
        public E removeLast() { return base.removeFirst(); }
        public E pollFirst() { return base.pollLast(); }
        public E pollLast() { return base.pollFirst(); }
        public E getFirst() { return base.getLast(); }
        public E getLast() { return base.getFirst(); }
        public E peekFirst() { return base.peekLast(); }
        public E peekLast() { return base.peekFirst(); }
        public boolean removeFirstOccurrence(Object element) { return base.removeLastOccurrence(element); }
        public boolean removeLastOccurrence(Object element) { return base.removeFirstOccurrence(element); }
        public boolean offer(E element) { return offerLast(element); }
        public E remove() { return removeFirst(); }
        public E poll() { return pollFirst(); }
        public E element() { return getFirst(); }
        public E peek() { return peekFirst(); }
        public void push(E element) { addFirst(element); }
        public E pop() { return removeFirst(); }

        public boolean add(E element) {
            addLast(element);
            return true;
        }
    }
}
