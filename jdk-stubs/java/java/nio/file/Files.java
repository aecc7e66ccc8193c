package java.nio.file;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Stream;
import jdk.internal.vm.Host;
import jdk.internal.vm.StrictFiles;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LocalPath.textOf;
import static jdk.internal.vm.Files.EXECUTABLE;
import static jdk.internal.vm.Files.READABLE;
import static jdk.internal.vm.Files.WRITABLE;
import static jdk.internal.vm.Files.permits;

/** What can be done with the file that a path names. */
public final class Files {
    private Files() {}

    // Reading

    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        return Opening.forReading(path, options);
    }

    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return newBufferedReader(path, UTF_8);
    }

    public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
        Objects.requireNonNull(charset);
        return new BufferedReader(new InputStreamReader(new CheckedBytes(newInputStream(path), charset), charset));
    }

    public static byte[] readAllBytes(Path path) throws IOException {
        try (InputStream in = newInputStream(path)) {
            return in.readAllBytes();
        }
    }

    public static String readString(Path path) throws IOException { return readString(path, UTF_8); }

    public static String readString(Path path, Charset charset) throws IOException {
        Objects.requireNonNull(charset);
        byte[] bytes = readAllBytes(path);
        String text = new String(bytes, charset);
        // Bad bytes become this character, which may also have been in the file.
        if (text.indexOf('\uFFFD') >= 0) CheckedBytes.checkAll(bytes, charset);
        return text;
    }

    public static List<String> readAllLines(Path path) throws IOException { return readAllLines(path, UTF_8); }

    public static List<String> readAllLines(Path path, Charset charset) throws IOException {
        try (BufferedReader reader = newBufferedReader(path, charset)) {
            List<String> lines = new ArrayList<>();
            for (String line; (line = reader.readLine()) != null; ) lines.add(line);
            return lines;
        }
    }

    public static Stream<String> lines(Path path) throws IOException { return lines(path, UTF_8); }

    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        BufferedReader reader = newBufferedReader(path, charset);
        return reader.lines().onClose(() -> {
            try {
                reader.close();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    public static long mismatch(Path first, Path second) throws IOException {
        if (isSameFile(first, second)) return -1;
        try (InputStream one = new BufferedInputStream(newInputStream(first));
                InputStream other = new BufferedInputStream(newInputStream(second))) {
            for (long position = 0; ; position++) {
                int value = one.read();
                if (value != other.read()) return position;
                if (value < 0) return -1;
            }
        }
    }

    // Writing

    public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
        return Opening.forWriting(path, options);
    }

    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException {
        return newBufferedWriter(path, UTF_8, options);
    }

    public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption... options)
            throws IOException {
        Objects.requireNonNull(charset);
        return new BufferedWriter(new CheckedWriter(newOutputStream(path, options), charset));
    }

    public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
        Objects.requireNonNull(bytes);
        try (OutputStream out = newOutputStream(path, options)) {
            out.write(bytes);
        }
        return path;
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options)
            throws IOException {
        return write(path, lines, UTF_8, options);
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset charset, OpenOption... options)
            throws IOException {
        Objects.requireNonNull(lines);
        try (BufferedWriter writer = newBufferedWriter(path, charset, options)) {
            for (CharSequence line : lines) {
                writer.append(line);
                writer.newLine();
            }
        }
        return path;
    }

    public static Path writeString(Path path, CharSequence text, OpenOption... options) throws IOException {
        return writeString(path, text, UTF_8, options);
    }

    public static Path writeString(Path path, CharSequence text, Charset charset, OpenOption... options)
            throws IOException {
        return write(path, CheckedWriter.encode(text.toString(), charset), options);
    }

    // Making and removing

    private static void refuse(FileAttribute<?>[] attributes) {
        if (attributes.length == 0) return;
        throw new UnsupportedOperationException("'" + attributes[0].name() + "' not supported as initial attribute");
    }

    public static Path createFile(Path path, FileAttribute<?>... attributes) throws IOException {
        refuse(attributes);
        newOutputStream(path, StandardOpenOption.CREATE_NEW).close();
        return path;
    }

    public static Path createDirectory(Path path, FileAttribute<?>... attributes) throws IOException {
        refuse(attributes);
        StrictFiles.makeFolder(textOf(path));
        return path;
    }

    public static Path createDirectories(Path path, FileAttribute<?>... attributes) throws IOException {
        refuse(attributes);
        try {
            return ensureFolder(path);
        } catch (NoSuchFileException noParent) {
            Path whole = path.toAbsolutePath();
            if (whole.getParent() == null) throw noParent;
            createDirectories(whole.getParent());
            return ensureFolder(whole);
        }
    }

    private static Path ensureFolder(Path path) throws IOException {
        try {
            return createDirectory(path);
        } catch (FileSystemException failure) {
            if (isDirectory(path)) return path;
            throw failure;
        }
    }

    public static Path createTempFile(String prefix, String suffix, FileAttribute<?>... attributes) throws IOException {
        return createTempFile(temporaryFolder(), prefix, suffix, attributes);
    }

    public static Path createTempFile(Path folder, String prefix, String suffix, FileAttribute<?>... attributes)
            throws IOException {
        refuse(attributes);
        return createUnique(folder, prefix, suffix == null ? ".tmp" : suffix, false);
    }

    public static Path createTempDirectory(String prefix, FileAttribute<?>... attributes) throws IOException {
        return createTempDirectory(temporaryFolder(), prefix, attributes);
    }

    public static Path createTempDirectory(Path folder, String prefix, FileAttribute<?>... attributes)
            throws IOException {
        refuse(attributes);
        return createUnique(folder, prefix, "", true);
    }

    private static Path temporaryFolder() { return Path.of(Host.property("java.io.tmpdir")); }

    private static Path createUnique(Path parent, String prefix, String suffix, boolean isFolder) throws IOException {
        Random random = new Random();
        while (true) {
            Path name = Path.of((prefix == null ? "" : prefix) + (random.nextLong() >>> 1) + suffix);
            if (name.getParent() != null) throw new IllegalArgumentException("Invalid prefix or suffix");
            Path path = parent.resolve(name);
            try {
                StrictFiles.makeForOwner(textOf(path), isFolder);
                return path;
            } catch (FileAlreadyExistsException taken) {
                // Another number will do.
            }
        }
    }

    public static Path createSymbolicLink(Path link, Path target, FileAttribute<?>... attributes) throws IOException {
        refuse(attributes);
        StrictFiles.makeLink(textOf(link), textOf(target), true);
        return link;
    }

    public static Path createLink(Path link, Path existing) throws IOException {
        StrictFiles.makeLink(textOf(link), textOf(existing), false);
        return link;
    }

    public static void delete(Path path) throws IOException { StrictFiles.delete(textOf(path)); }

    public static boolean deleteIfExists(Path path) throws IOException {
        try {
            delete(path);
            return true;
        } catch (NoSuchFileException absent) {
            return false;
        }
    }

    // Copying and moving

    public static Path copy(Path source, Path target, CopyOption... options) throws IOException {
        Copying.copy(source, target, options);
        return target;
    }

    public static long copy(InputStream in, Path target, CopyOption... options) throws IOException {
        return Copying.copy(in, target, options);
    }

    public static long copy(Path source, OutputStream out) throws IOException {
        try (InputStream in = newInputStream(source)) {
            return in.transferTo(out);
        }
    }

    public static Path move(Path source, Path target, CopyOption... options) throws IOException {
        Copying.move(source, target, options);
        return target;
    }

    // Attributes

    private static boolean is(Predicate<Status> test, Path path, LinkOption... options) {
        Status status = Status.orNull(path, Status.follows(options));
        return status != null && test.test(status);
    }

    public static boolean exists(Path path, LinkOption... options) { return is(status -> true, path, options); }

    public static boolean isDirectory(Path path, LinkOption... options) {
        return is(Status::isDirectory, path, options);
    }

    public static boolean isRegularFile(Path path, LinkOption... options) {
        return is(Status::isRegularFile, path, options);
    }

    public static boolean isSymbolicLink(Path path) {
        return is(Status::isSymbolicLink, path, LinkOption.NOFOLLOW_LINKS);
    }

    public static boolean isReadable(Path path) { return permits(textOf(path.toAbsolutePath()), READABLE); }
    public static boolean isWritable(Path path) { return permits(textOf(path.toAbsolutePath()), WRITABLE); }
    public static boolean isExecutable(Path path) { return permits(textOf(path.toAbsolutePath()), EXECUTABLE); }
    public static boolean isHidden(Path path) throws IOException { return path.toAbsolutePath().toFile().isHidden(); }
    public static long size(Path path) throws IOException { return Status.of(path, true).size(); }

    /** Not the opposite of exists: both are false if the answer cannot be known. */
    public static boolean notExists(Path path, LinkOption... options) {
        try {
            Status.of(path, Status.follows(options));
            return false;
        } catch (IOException failure) {
            return failure instanceof NoSuchFileException;
        }
    }

    public static boolean isSameFile(Path first, Path second) throws IOException {
        return first.equals(second) || StrictFiles.isSameFile(textOf(first), textOf(second));
    }

    public static Path readSymbolicLink(Path link) throws IOException {
        if (!Status.of(link, false).isSymbolicLink()) throw new NotLinkException(textOf(link));
        return Path.of(StrictFiles.readLink(textOf(link)));
    }

    public static FileTime getLastModifiedTime(Path path, LinkOption... options) throws IOException {
        return Status.of(path, Status.follows(options)).lastModifiedTime();
    }

    public static Path setLastModifiedTime(Path path, FileTime time) throws IOException {
        long nanos = time.to(TimeUnit.NANOSECONDS);
        boolean isExact = nanos != Long.MAX_VALUE && nanos != Long.MIN_VALUE;
        long seconds = isExact ? Math.floorDiv(nanos, 1_000_000_000L) : time.to(TimeUnit.SECONDS);
        StrictFiles.setModified(textOf(path), seconds, isExact ? (int) Math.floorMod(nanos, 1_000_000_000L) : 0);
        return path;
    }

    public static <A extends BasicFileAttributes> A readAttributes(Path path, Class<A> type, LinkOption... options)
            throws IOException {
        if (Objects.requireNonNull(type) != BasicFileAttributes.class) throw new UnsupportedOperationException();
        return type.cast(Status.of(path, Status.follows(options)));
    }

    public static Map<String, Object> readAttributes(Path path, String names, LinkOption... options)
            throws IOException {
        return Status.of(path, Status.follows(options)).named(names);
    }

    public static Object getAttribute(Path path, String name, LinkOption... options) throws IOException {
        if (name.contains("*") || name.contains(",")) throw new IllegalArgumentException(name);
        return readAttributes(path, name, options).get(name.substring(name.indexOf(':') + 1));
    }

    // Folders

    public static DirectoryStream<Path> newDirectoryStream(Path folder) throws IOException {
        return new Listing(folder, entry -> true);
    }

    public static DirectoryStream<Path> newDirectoryStream(Path folder, String glob) throws IOException {
        PathMatcher matcher = Globs.matcher("glob:".concat(glob));
        return new Listing(folder, entry -> matcher.matches(entry.getFileName()));
    }

    public static DirectoryStream<Path> newDirectoryStream(Path folder, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        return new Listing(folder, filter);
    }

    public static Stream<Path> list(Path folder) throws IOException { return Listing.entriesOf(folder).stream(); }

    public static Stream<Path> walk(Path start, FileVisitOption... options) throws IOException {
        return walk(start, Integer.MAX_VALUE, options);
    }

    public static Stream<Path> walk(Path start, int maxDepth, FileVisitOption... options) throws IOException {
        return find(start, maxDepth, (path, attributes) -> true, options);
    }

    public static Stream<Path> find(Path start, int maxDepth, BiPredicate<Path, BasicFileAttributes> test,
            FileVisitOption... options) throws IOException {
        Stream<TreeWalk.Node> nodes = new TreeWalk(maxDepth, List.of(options)).stream(start);
        return nodes.filter(node -> test.test(node.path(), node.status())).map(TreeWalk.Node::path);
    }

    public static Path walkFileTree(Path start, FileVisitor<? super Path> visitor) throws IOException {
        return walkFileTree(start, Set.of(), Integer.MAX_VALUE, visitor);
    }

    public static Path walkFileTree(Path start, Set<FileVisitOption> options, int maxDepth,
            FileVisitor<? super Path> visitor) throws IOException {
        new TreeWalk(maxDepth, options).visit(null, start, visitor);
        return start;
    }
}
