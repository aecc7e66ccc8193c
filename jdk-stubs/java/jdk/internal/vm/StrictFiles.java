package jdk.internal.vm;

import java.io.IOException;

/**
 * The operating system's files for java.nio.file. Unlike those of {@link Files}, these calls say why they fail, by
 * the fitting subclass of FileSystemException. The empty path stands for the current folder.
 */
public final class StrictFiles {
    /** The flags of {@link #open}. With none it opens for reading. */
    public static final int WRITE = 1, APPEND = 2, TRUNCATE = 4, CREATE = 8, CREATE_NEW = 16;
    /** The kinds of {@link #status}. */
    public static final int REGULAR = 0, FOLDER = 1, LINK = 2, OTHER = 3;

    private StrictFiles() {}

    /** A new descriptor, for the methods of Files. */
    public static native int open(String path, int flags) throws IOException;

    /** The kind and the size; then seconds and nanoseconds for the last change, the last access and the creation. */
    public static native long[] status(String path, boolean followLinks) throws IOException;

    /** The names in a folder, in the system's order. */
    public static native String[] list(String path) throws IOException;

    /** The absolute path with no links or dots. */
    public static native String realPath(String path) throws IOException;

    public static native String readLink(String path) throws IOException;

    public static native boolean isSameFile(String first, String second) throws IOException;

    public static native void setModified(String path, long seconds, int nanos) throws IOException;

    public static native void makeFolder(String path) throws IOException;

    /** Makes an empty file or a folder that is closed to other users. */
    public static native void makeForOwner(String path, boolean folder) throws IOException;

    public static native void makeLink(String link, String target, boolean symbolic) throws IOException;

    /** Removes a file, a link or an empty folder. */
    public static native void delete(String path) throws IOException;

    /** Copies a file's bytes and rights to a name that is free. */
    public static native void copy(String from, String to) throws IOException;

    /** Replaces any file of the new name. Returns false, having done nothing, if that is on another device. */
    public static native boolean rename(String from, String to) throws IOException;
}
