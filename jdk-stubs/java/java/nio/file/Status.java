package java.nio.file;

import java.io.IOException;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import jdk.internal.vm.StrictFiles;

/** A file's basic attributes, as they were when they were read. */
final class Status implements BasicFileAttributes {
    private static final int KIND = 0, SIZE = 1, MODIFIED = 2, ACCESSED = 4, CREATED = 6;

    private final long[] numbers;

    private Status(long[] numbers) { this.numbers = numbers; }

    static Status of(Path path, boolean followLinks) throws IOException {
        return new Status(StrictFiles.status(LocalPath.textOf(path), followLinks));
    }

    /** Null if there is no such file, or if that cannot be known. */
    static Status orNull(Path path, boolean followLinks) {
        try {
            return of(path, followLinks);
        } catch (IOException unknown) {
            return null;
        }
    }

    static boolean follows(LinkOption[] options) { return List.of(options).isEmpty(); }

    public boolean isRegularFile() { return numbers[KIND] == StrictFiles.REGULAR; }
    public boolean isDirectory() { return numbers[KIND] == StrictFiles.FOLDER; }
    public boolean isSymbolicLink() { return numbers[KIND] == StrictFiles.LINK; }
    public boolean isOther() { return numbers[KIND] == StrictFiles.OTHER; }
    public long size() { return numbers[SIZE]; }
    public FileTime lastModifiedTime() { return timeAt(MODIFIED); }
    public FileTime lastAccessTime() { return timeAt(ACCESSED); }
    public FileTime creationTime() { return timeAt(CREATED); }
    /** The contract allows a file system to have no keys. */
    public Object fileKey() { return null; }

    /** Nanoseconds fit in a long for 292 years each way. */
    private FileTime timeAt(int index) {
        long seconds = numbers[index];
        long nanos = numbers[index + 1];
        if (Math.abs(seconds) < Long.MAX_VALUE / 1_000_000_000) {
            return FileTime.from(seconds * 1_000_000_000 + nanos, TimeUnit.NANOSECONDS);
        }
        return FileTime.from(seconds, TimeUnit.SECONDS);
    }

    /** The attributes that a text such as "basic:size,isDirectory" or "*" names. */
    Map<String, Object> named(String request) {
        int colon = request.indexOf(':');
        String view = colon < 0 ? "basic" : request.substring(0, colon);
        if (!view.equals("basic")) throw new UnsupportedOperationException("View '" + view + "' not available");
        Map<String, Object> all = new HashMap<>(Map.of("size", size(), "creationTime", creationTime(),
                "lastAccessTime", lastAccessTime(), "lastModifiedTime", lastModifiedTime(), "isDirectory",
                isDirectory(),
                "isRegularFile", isRegularFile(), "isSymbolicLink", isSymbolicLink(), "isOther", isOther()));
        all.put("fileKey", fileKey());
        Map<String, Object> chosen = new HashMap<>();
        for (String name : request.substring(colon + 1).split(",")) {
            if (name.equals("*")) chosen.putAll(all);
            else if (all.containsKey(name)) chosen.put(name, all.get(name));
            else throw new IllegalArgumentException("'" + name + "' not recognized");
        }
        return Collections.unmodifiableMap(chosen);
    }
}
