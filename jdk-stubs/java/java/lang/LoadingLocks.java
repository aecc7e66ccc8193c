package java.lang;

/**
 * A parallel-capable loader's lock for each class name. A HashMap would do, but every program would have to load it.
 */
final class LoadingLocks {
    private String[] names = new String[64];
    private Object[] locks = new Object[64];
    private int count;

    synchronized Object lockFor(String name) {
        int slot = slotOf(name);
        if (names[slot] != null) return locks[slot];
        Object lock = new Object();
        names[slot] = name;
        locks[slot] = lock;
        if (++count * 2 > names.length) grow();
        return lock;
    }

    /** The slot that holds the name, or the free one where it belongs. */
    private int slotOf(String name) {
        int mask = names.length - 1;
        // Generated names have neighbouring hashes; the multiplication scatters them.
        int slot = name.hashCode() * 0x9E3779B9 >>> 8 & mask;
        while (names[slot] != null && !names[slot].equals(name)) slot = slot + 1 & mask;
        return slot;
    }

    private void grow() {
        String[] oldNames = names, newNames = new String[names.length * 2];
        Object[] oldLocks = locks;
        locks = new Object[newNames.length];
        names = newNames;
        for (int i = 0; i < oldNames.length; i++) {
            if (oldNames[i] == null) continue;
            int slot = slotOf(oldNames[i]);
            names[slot] = oldNames[i];
            locks[slot] = oldLocks[i];
        }
    }
}
