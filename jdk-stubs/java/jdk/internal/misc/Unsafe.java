package jdk.internal.misc;

/**
 * The VM's primitives for concurrency. A place is an object and the offset of one of its fields or elements, and
 * nothing checks it. The optimizer makes one instruction of each access.
 */
public final class Unsafe {
    public static final Unsafe UNSAFE = new Unsafe();

    private Unsafe() {}

    /** Where an instance field that this class declares lies in an object. */
    public static long fieldOffset(Class<?> type, String name) { return UNSAFE.objectFieldOffset1(type, name); }

    private native long objectFieldOffset1(Class<?> type, String name);

    /** Where the first element lies in an array of this class. */
    public native int arrayBaseOffset0(Class<?> arrayType);

    /** The size of an element. */
    public native int arrayIndexScale0(Class<?> arrayType);

    public native int getIntVolatile(Object holder, long offset);
    public native long getLongVolatile(Object holder, long offset);
    public native Object getReferenceVolatile(Object holder, long offset);
    public native void putIntVolatile(Object holder, long offset, int value);
    public native void putLongVolatile(Object holder, long offset, long value);
    public native void putReferenceVolatile(Object holder, long offset, Object value);

    /** Atomically stores the value if the place holds what is expected, and tells whether it did. */
    public native boolean compareAndSetInt(Object holder, long offset, int expected, int value);
    public native boolean compareAndSetLong(Object holder, long offset, long expected, long value);
    public native boolean compareAndSetReference(Object holder, long offset, Object expected, Object value);

    /** No read before this is moved past a read or a write after it. */
    public native void loadFence();

    /**
     * Waits for the thread's permit or an interrupt. An absolute time is in milliseconds since 1970. Any other is in
     * nanoseconds, and zero is for ever.
     */
    public native void park(boolean absolute, long time);

    public native void unpark(Object thread);
}
