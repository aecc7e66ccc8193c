// Path's algebra on seeded paths, globs, and each operation of Files with its options and its failures.
import java.io.*;
import java.net.URI;
import java.nio.file.*;
import java.nio.file.attribute.*;
import java.util.*;
import java.util.concurrent.*;
import java.util.stream.*;
import static java.nio.charset.StandardCharsets.*;
import static java.nio.file.LinkOption.*;
import static java.nio.file.StandardCopyOption.*;
import static java.nio.file.StandardOpenOption.*;

public class Main {
    static final String HERE = Path.of("").toAbsolutePath().toString();

    static String outcome(Callable<?> body) {
        try {
            Object result = body.call();
            if (result instanceof Stream<?> stream) try (stream) { result = stream.map(String::valueOf).sorted().toList(); }
            return String.valueOf(result);
        } catch (Exception e) {
            return e.toString().lines().findFirst().get();
        }
    }

    static void show(Callable<?>... bodies) {
        for (Callable<?> body : bodies) System.out.println(outcome(body).replace(HERE, "HERE"));
    }

    static Path p(String text) { return Path.of(text); }

    static String text(Random random, int most, String... parts) {
        return random.ints(random.nextInt(most), 0, parts.length).mapToObj(i -> parts[i]).collect(Collectors.joining());
    }

    static void algebra(boolean trace) {
        Random random = new Random(17);
        int hash = 0;
        for (int i = 0; i < 1500; i++) {
            String[] parts = {"a/", "b/", "a", "/", "./", "../", "..", "c.d"};
            Path x = p(text(random, 5, parts)), y = Path.of(text(random, 3, parts), text(random, 2, parts));
            String line = Arrays.asList(x, y, x.getRoot(), x.getParent(), x.getFileName(), x.getNameCount(), x.normalize(), x.resolve(y), x.resolveSibling(y),
                    x.startsWith(y), x.endsWith(y), x.compareTo(y), x.hashCode(), outcome(() -> x.relativize(y)), outcome(() -> x.subpath(1, 3)),
                    StreamSupport.stream(x.spliterator(), false).toList()).toString();
            String glob = text(random, 5, "a", "*", "**", "?", "/", ".", "{a,b}", "[a-c]", "[!a]", "[", "]", "{", "}", ",", "\\", "-");
            line += glob + outcome(() -> FileSystems.getDefault().getPathMatcher("glob:" + glob).matches(y));
            if (trace) System.out.println(line);
            hash = 31 * hash + line.hashCode();
        }
        System.out.println(hash);
        show(() -> outcome(() -> p("a\0")).trim(), () -> p("/x y/%#?").toUri(), () -> Path.of(p("/x y/%").toUri()), () -> Path.of(URI.create("http://h/x")),
                () -> Path.of(URI.create("x")), () -> new File("a/b").toPath().toFile(), () -> FileSystems.getDefault().getPathMatcher("x:y"),
                () -> FileSystems.getDefault().getRootDirectories().iterator().next());
        for (long time : new long[] {0, -1, 1_500_000_000_120L, 951_782_400_000L, -70_000_000_000_000L, 400_000_000_000_000L}) {
            FileTime fine = FileTime.from(time, TimeUnit.MICROSECONDS);
            show(() -> List.of(FileTime.fromMillis(time), fine, fine.toMillis(), fine.hashCode(), FileTime.fromMillis(time).to(TimeUnit.NANOSECONDS)));
        }
    }

    static void contents() throws IOException {
        Path file = p("t/a/notes.txt"), none = p("t/none"), latin = p("t/latin");
        show(() -> Files.createDirectories(p("t/a/b")), () -> Files.createDirectories(p("t/a")), () -> Files.createDirectory(p("t/a")),
                () -> Files.createDirectory(p("t/x/y")), () -> Files.write(file, List.of("one", "two")), () -> Files.writeString(file, "three\r\nfour", APPEND),
                () -> Files.readAllLines(file), () -> Files.lines(file), () -> Files.size(file), () -> Files.writeString(file, "ONE", WRITE),
                () -> new Scanner(file).nextLine(), () -> Files.createFile(file), () -> Files.createDirectories(file), () -> Files.createFile(file.resolve("x")),
                () -> Files.writeString(none, "", APPEND), () -> Files.writeString(file, "", CREATE_NEW), () -> Files.writeString(file, "", READ),
                () -> Files.writeString(file, "", APPEND, TRUNCATE_EXISTING), () -> Files.newInputStream(file, WRITE), () -> Files.readString(none),
                () -> Files.readAllBytes(p("t")), () -> Files.writeString(p("t"), ""), () -> Files.size(none),
                () -> Files.exists(Files.writeString(none, "x", CREATE, SYNC, DELETE_ON_CLOSE)), () -> Files.writeString(latin, "caf\u00e9 au lait", ISO_8859_1),
                () -> Files.readAllLines(latin), () -> Files.lines(latin), () -> Files.readAllLines(latin, US_ASCII), () -> Files.readString(latin),
                () -> Files.readString(latin, ISO_8859_1).length(), () -> Files.writeString(latin, "\u20ac", ISO_8859_1), () -> Files.write(latin, List.of("\u20ac"), US_ASCII),
                () -> Files.write(latin, List.of("\ud800")), () -> Files.readString(Files.write(latin, List.of("\ud83d\ude00\ufffd"))).length(),
                () -> Files.mismatch(file, latin), () -> Files.mismatch(file, p("t/a/../a/notes.txt")));

        Path copy = p("t/copy"), link = p("t/link");
        Files.setLastModifiedTime(file, FileTime.fromMillis(1_500_000_000_123L));
        show(() -> Files.getLastModifiedTime(Files.copy(file, copy, COPY_ATTRIBUTES)), () -> Files.copy(file, copy), () -> Files.copy(file, file),
                () -> Files.copy(none, copy), () -> Files.copy(file, p("t/x/y")), () -> Files.copy(file, p("t/a"), REPLACE_EXISTING), () -> Files.copy(file, copy, ATOMIC_MOVE),
                () -> Files.list(Files.copy(p("t/a"), p("t/empty"))), () -> Files.copy(new ByteArrayInputStream(new byte[3]), copy),
                () -> Files.copy(new ByteArrayInputStream(new byte[3]), copy, REPLACE_EXISTING), () -> Files.copy(copy, new ByteArrayOutputStream()),
                () -> Files.move(copy, latin), () -> Files.move(copy, p("t/x/y")), () -> Files.move(none, copy, ATOMIC_MOVE), () -> Files.move(copy, none, COPY_ATTRIBUTES),
                () -> Files.size(Files.move(copy, latin, REPLACE_EXISTING)), () -> Files.move(p("t/empty"), p("t/a/b/moved")),
                () -> Files.readSymbolicLink(Files.createSymbolicLink(link, p("a"))), () -> Files.readSymbolicLink(file), () -> link.resolve("b").toRealPath(),
                () -> link.resolve("./b/..").toRealPath(NOFOLLOW_LINKS), () -> none.toRealPath(), () -> Files.isSameFile(Files.createLink(p("t/.hard"), file), file),
                () -> List.of(Files.isDirectory(link), Files.isDirectory(link, NOFOLLOW_LINKS), Files.isSymbolicLink(link), Files.isRegularFile(file), Files.notExists(none),
                        Files.notExists(file.resolve("x")), Files.isHidden(p("t/.hard")), Files.isReadable(file), Files.isExecutable(file), Files.exists(p(""))),
                () -> Files.readAttributes(file, BasicFileAttributes.class).lastModifiedTime(), () -> new TreeMap<>(Files.readAttributes(file, "size,isOther")),
                () -> Files.getAttribute(file, "basic:size"), () -> Files.getAttribute(file, "colour"), () -> Files.deleteIfExists(p("t/a")), () -> Files.deleteIfExists(none),
                () -> { Files.delete(none); return null; }, () -> Files.createTempFile(p("t"), "a/b", null));
        Path folder = Files.createTempDirectory("dir"), temporary = Files.createTempFile(folder, null, null);
        show(() -> temporary.getFileName().toString().matches("[0-9]+\\.tmp"), () -> Files.deleteIfExists(temporary) && Files.deleteIfExists(folder));
    }

    static void trees() throws IOException {
        Path top = p("t");
        show(() -> Files.list(top), () -> Files.list(p("t/latin")), () -> Files.list(p("none")), () -> Files.walk(top), () -> Files.walk(top, 1), () -> Files.walk(top, -1),
                () -> Files.walk(p("none")), () -> Files.walk(p("t/link"), FileVisitOption.FOLLOW_LINKS), () -> Files.find(top, 9, (path, is) -> is.isRegularFile()),
                () -> StreamSupport.stream(Files.newDirectoryStream(top, "l{ink,atin}").spliterator(), false),
                () -> Files.newDirectoryStream(top, entry -> { throw new IOException("filter"); }).iterator().hasNext(),
                () -> { DirectoryStream<Path> once = Files.newDirectoryStream(top); once.iterator(); return once.iterator(); },
                () -> Files.walk(Files.createSymbolicLink(p("t/a/b/moved/up"), p("..")).getParent(), FileVisitOption.FOLLOW_LINKS));
        for (FileVisitResult atB : FileVisitResult.values()) {
            List<String> events = new ArrayList<>();
            Files.walkFileTree(p("t/a/b"), new SimpleFileVisitor<>() {
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes is) {
                    events.add("in " + folder.getFileName());
                    return folder.endsWith("moved") ? atB : FileVisitResult.CONTINUE;
                }
                public FileVisitResult visitFile(Path file, BasicFileAttributes is) { events.add("link " + is.isSymbolicLink()); return FileVisitResult.SKIP_SIBLINGS; }
                public FileVisitResult postVisitDirectory(Path folder, IOException e) { events.add("out " + folder.getFileName()); return FileVisitResult.CONTINUE; }
            });
            System.out.println(events);
        }
        try (Stream<Path> all = Files.walk(top)) {
            for (Path path : all.sorted(Comparator.reverseOrder()).toList()) Files.delete(path);
        }
        show(() -> Files.exists(top));
    }

    public static void main(String[] args) throws IOException {
        algebra(args.length > 0);
        contents();
        trees();
    }
}
