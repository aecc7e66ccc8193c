package jdk.internal.vm;

import java.lang.reflect.Field;

/** What the library asks of the VM and the process, where a JDK would use its C libraries. */
public final class Host {
    private Host() {}

    /** The system properties, as key, value, key, value... A later pair overrides an earlier one. */
    public static native String[] properties();

    /** The value that a system property had at launch, or null. Unlike System's, this loads no class. */
    public static native String property(String key);

    /** The process's environment, as name, value, name, value... */
    public static native String[] environment();

    /** What stands between the entries of a list of paths: a colon, or on Windows a semicolon. */
    public static native char listSeparator();

    /** 64 bits from the operating system's generator, which no one can foresee. */
    public static native long secureRandom();

    /** The field's value, boxed. The caller has checked access and the holder; a static's class is initialized. */
    public static native Object getField(Field field, Object holder);

    /** Unboxes, widens and stores the value. Returns false, having stored nothing, if its type does not fit. */
    public static native boolean setField(Field field, Object holder, Object value);

}
