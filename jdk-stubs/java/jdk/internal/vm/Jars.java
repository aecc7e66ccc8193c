package jdk.internal.vm;

import java.io.IOException;

/** Open jars, each known by a number. Those who open the same file share it, until each of them has closed it once. */
public final class Jars {
    private Jars() {}

    /** Reads the jar's directory, and returns a positive number for it. */
    public static native int open(String path) throws IOException;

    public static native void close(int jar);

    /** The name of the entry that serves this name, or null. They differ in a multi-release jar. */
    public static native String find(int jar, String name);

    /** The inflated bytes of the entry that serves this name, or null. */
    public static native byte[] read(int jar, String name) throws IOException;

    /** An attribute of the manifest's main section, or null. Throws if the manifest is malformed. */
    public static native String attribute(int jar, String name) throws IOException;
}
