package jdk.internal.vm;

import java.io.FileNotFoundException;
import java.io.IOException;

/**
 * The operating system's files, by path and by descriptor.
 *
 * <p>An IOException from here holds the system's reason. Callers check array ranges first. Other threads and the
 * collector go on while a call waits.
 */
public final class Files {
    /** The modes of {@link #open}. The last two create the file, and WRITE empties it. */
    public static final int READ = 0, WRITE = 1, APPEND = 2;
    /** The results of {@link #kind}. */
    public static final int ABSENT = 0, REGULAR = 1, FOLDER = 2, OTHER = 3;
    /** The rights of {@link #permits} and {@link #setRight}. */
    public static final int READABLE = 4, WRITABLE = 2, EXECUTABLE = 1;

    /** What Shutdown runs after the hooks; null unless there are files to delete. */
    public static volatile Runnable atExit;

    private Files() {}

    /** A new descriptor. A failure's message is "path (reason)"; a folder cannot be opened. */
    public static native int open(String path, int mode) throws FileNotFoundException;

    public static native void close(int descriptor) throws IOException;

    /** Waits for at least one byte, and returns how many came, or -1 at the end. The length is positive. */
    public static native int read(int descriptor, byte[] into, int offset, int length) throws IOException;

    /** Writes the whole range. */
    public static native void write(int descriptor, byte[] bytes, int offset, int length) throws IOException;

    /** Writes the text in UTF-8, and perhaps a line feed, in one system call and with no Java array. */
    public static native void writeText(int descriptor, String text, String ending) throws IOException;

    /** How many bytes can be read without waiting. */
    public static native int available(int descriptor) throws IOException;

    /** Moves the position by this many bytes. */
    public static native void seek(int descriptor, long distance) throws IOException;

    /** Waits until what was written is on the device. */
    public static native void sync(int descriptor) throws IOException;

    /** The bytes of a class file, or null if the path names no file. A file past the VM's size limit is refused. */
    public static native byte[] readClassFile(String path) throws IOException;

    /** What the path names, once links are followed. */
    public static native int kind(String path);

    /** Whether listings leave it out. */
    public static native boolean isHidden(String path);

    /** The size in bytes, or 0 if there is no such file. */
    public static native long size(String path);

    /** Milliseconds since 1970, or 0 if there is no such file. */
    public static native long modified(String path);

    public static native boolean setModified(String path, long time);

    /** Whether this process has the right. */
    public static native boolean permits(String path, int right);

    public static native boolean setRight(String path, int right, boolean granted, boolean ownerOnly);

    /** Makes an empty file, or returns false if the name is taken. */
    public static native boolean create(String path) throws IOException;

    public static native boolean makeFolder(String path);

    /** Removes a file or an empty folder. */
    public static native boolean delete(String path);

    public static native boolean rename(String from, String to);

    /** The names in a folder, in the system's order, or null if it cannot be read. */
    public static native String[] list(String path);

    /** The absolute path with no links or dots, or null if there is no such file. */
    public static native String realPath(String path);
}
