package jdk.internal.reflect;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** A cache for each class loader, which keeps neither the loader nor the values alive. */
public final class PerLoader<K, V> {
    private record Entry<K, V>(WeakReference<ClassLoader> loader, boolean isBoot, Map<K, WeakReference<V>> values) {
        boolean isFor(ClassLoader wanted) { return wanted == null ? isBoot : loader.get() == wanted; }
    }

    /** Searched one by one: loaders are few, and their own equals must not count. */
    private final List<Entry<K, V>> entries = new ArrayList<>();

    public PerLoader() {}

    /** Null if there is none. */
    public V find(ClassLoader loader, K key) {
        Map<K, WeakReference<V>> values = valuesOf(loader);
        synchronized (values) {
            WeakReference<V> known = values.get(key);
            return known == null ? null : known.get();
        }
    }

    /** Making a value may load classes, so it holds no lock. If two threads make one at once, both get the first. */
    public V get(ClassLoader loader, K key, Supplier<V> maker) {
        V known = find(loader, key);
        if (known != null) return known;
        V made = maker.get();
        Map<K, WeakReference<V>> values = valuesOf(loader);
        synchronized (values) {
            known = find(loader, key);
            if (known != null) return known;
            values.put(key, new WeakReference<>(made));
            return made;
        }
    }

    private synchronized Map<K, WeakReference<V>> valuesOf(ClassLoader loader) {
        for (Entry<K, V> entry : entries) {
            if (entry.isFor(loader)) return entry.values;
        }
        entries.removeIf(entry -> !entry.isBoot && entry.loader.get() == null);
        Map<K, WeakReference<V>> values = new HashMap<>();
        entries.add(new Entry<>(new WeakReference<>(loader), loader == null, values));
        return values;
    }
}
