package java.lang;

import java.lang.ref.WeakReference;
import java.util.Objects;
import java.util.function.Supplier;

/** A variable of which each thread has its own copy. */
public class ThreadLocal<T> {
    private final int hash = System.identityHashCode(this);

    public ThreadLocal() {}

    public static <S> ThreadLocal<S> withInitial(Supplier<? extends S> supplier) {
        Objects.requireNonNull(supplier);
        return new ThreadLocal<>() {
            protected S initialValue() {
                return supplier.get();
            }
        };
    }

    protected T initialValue() {
        return null;
    }

    @SuppressWarnings("unchecked")
    public T get() {
        Entry entry = table().find(this);
        if (entry != null) return (T) entry.value;
        T initial = initialValue();
        table().put(this, initial);
        return initial;
    }

    public void set(T value) {
        table().put(this, value);
    }

    public void remove() {
        Entry entry = table().find(this);
        if (entry == null) return;
        entry.value = null;
        entry.clear();
    }

    private static Table table() {
        Thread thread = Thread.currentThread();
        if (thread.locals == null) thread.locals = new Table();
        return thread.locals;
    }

    /** Weak, so that a long-lived thread does not keep every variable it ever used. */
    private static final class Entry extends WeakReference<ThreadLocal<?>> {
        Object value;
        Entry sibling;

        Entry(ThreadLocal<?> variable, Object value) {
            super(variable);
            this.value = value;
        }
    }

    /** One thread's values: a chained hash table that drops its dead entries whenever it fills. */
    static final class Table {
        private Entry[] buckets = new Entry[8];
        private int count;

        private Entry find(ThreadLocal<?> variable) {
            Entry entry = buckets[variable.hash & buckets.length - 1];
            while (entry != null && entry.get() != variable) entry = entry.sibling;
            return entry;
        }

        private void put(ThreadLocal<?> variable, Object value) {
            Entry entry = find(variable);
            if (entry != null) {
                entry.value = value;
                return;
            }
            if (count >= buckets.length) {
                rebuild(buckets.length);
                if (count > buckets.length / 2) rebuild(2 * buckets.length);
            }
            link(new Entry(variable, value));
        }

        private void link(Entry entry) {
            ThreadLocal<?> variable = entry.get();
            if (variable == null) return;
            int index = variable.hash & buckets.length - 1;
            entry.sibling = buckets[index];
            buckets[index] = entry;
            count++;
        }

        private void rebuild(int size) {
            Entry[] old = buckets;
            buckets = new Entry[size];
            count = 0;
            for (Entry entry : old) {
                for (Entry next; entry != null; entry = next) {
                    next = entry.sibling;
                    link(entry);
                }
            }
        }

        /** The table that a child thread starts with. */
        @SuppressWarnings("unchecked")
        Table inherit() {
            Table child = new Table();
            for (Entry entry : buckets) {
                for (; entry != null; entry = entry.sibling) {
                    if (entry.get() instanceof InheritableThreadLocal<?> variable) {
                        child.put(variable, ((InheritableThreadLocal<Object>) variable).childValue(entry.value));
                    }
                }
            }
            return child;
        }
    }
}
