package java.nio.file;

import java.io.File;
import java.util.stream.Stream;

/** Gives the operating system's file system. */
public final class FileSystems {
    private static final FileSystem DEFAULT = new FileSystem() {
        public Path getPath(String first, String... more) { return Path.of(first, more); }
        public PathMatcher getPathMatcher(String syntaxAndPattern) { return Globs.matcher(syntaxAndPattern); }
        public String getSeparator() { return File.separator; }
        public Iterable<Path> getRootDirectories() { return Stream.of(File.listRoots()).map(File::toPath).toList(); }
        public boolean isOpen() { return true; }
        public boolean isReadOnly() { return false; }
        public void close() { throw new UnsupportedOperationException(); }
    };

    private FileSystems() {}

    public static FileSystem getDefault() { return DEFAULT; }
}
