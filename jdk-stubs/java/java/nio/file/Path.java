package java.nio.file;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import jdk.internal.vm.PathSyntax;

/** A root, which may be missing, and a sequence of names. It need not name anything that exists. */
public interface Path extends Comparable<Path>, Iterable<Path> {
    static Path of(String first, String... more) {
        StringBuilder text = new StringBuilder(first);
        for (String part : more) {
            if (!part.isEmpty()) text.append(text.length() > 0 ? File.separator : "").append(part);
        }
        return LocalPath.parse(text.toString());
    }

    static Path of(URI uri) {
        if (uri.getScheme() == null) throw new IllegalArgumentException("Missing scheme");
        if (!uri.getScheme().equalsIgnoreCase("file")) {
            throw new FileSystemNotFoundException("Provider \"" + uri.getScheme() + "\" not installed");
        }
        boolean isShare = PathSyntax.IS_WINDOWS && uri.getAuthority() != null;
        return isShare ? of("//" + uri.getAuthority() + uri.getPath()) : new File(uri).toPath();
    }

    FileSystem getFileSystem();
    boolean isAbsolute();
    Path getRoot();
    Path getFileName();
    Path getParent();
    int getNameCount();
    Path getName(int index);
    Path subpath(int from, int to);
    boolean startsWith(Path other);
    boolean endsWith(Path other);
    Path normalize();
    Path resolve(Path other);
    Path relativize(Path other);
    URI toUri();
    Path toAbsolutePath();
    Path toRealPath(LinkOption... options) throws IOException;
    int compareTo(Path other);
    boolean equals(Object other);
    int hashCode();
    String toString();

    default boolean startsWith(String other) { return startsWith(of(other)); }
    default boolean endsWith(String other) { return endsWith(of(other)); }
    default Path resolve(String other) { return resolve(of(other)); }
    default Path resolveSibling(String other) { return resolveSibling(of(other)); }
    default File toFile() { return new File(toString()); }

    default Path resolveSibling(Path other) {
        return getParent() == null ? Objects.requireNonNull(other) : getParent().resolve(other);
    }

    default Iterator<Path> iterator() {
        List<Path> names = new ArrayList<>();
        for (int i = 0; i < getNameCount(); i++) names.add(getName(i));
        return Collections.unmodifiableList(names).iterator();
    }
}
