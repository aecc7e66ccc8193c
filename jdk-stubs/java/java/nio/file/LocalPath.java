package java.nio.file;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import jdk.internal.net.Escapes;
import jdk.internal.vm.PathSyntax;
import jdk.internal.vm.StrictFiles;
import static jdk.internal.vm.PathSyntax.IS_WINDOWS;
import static jdk.internal.vm.PathSyntax.SEPARATOR;

/** A path of this system. Its roots are those of {@link PathSyntax}, but that of a share takes in its host and name. */
final class LocalPath implements Path {
    private static final String SLASH = String.valueOf(SEPARATOR);
    private static final String SHARE = "\\\\";

    /** Empty if there is none. */
    private final String root;
    /** The empty path has none here, though it shows one empty name. */
    private final List<String> names;
    private final String text;

    private LocalPath(String root, List<String> names) {
        this.root = root;
        this.names = names;
        text = root + String.join(SLASH, names);
    }

    static LocalPath parse(String input) {
        if (!IS_WINDOWS && input.indexOf(0) >= 0) throw new InvalidPathException(input, "Nul character not allowed");
        String text = IS_WINDOWS ? input.replace('/', SEPARATOR) : input;
        String root = text.substring(0, PathSyntax.rootLength(text));
        List<String> names = new ArrayList<>();
        for (int start = root.length(), end; start < text.length(); start = end + 1) {
            end = text.indexOf(SEPARATOR, start);
            if (end < 0) end = text.length();
            if (IS_WINDOWS) checkWindowsName(input, start, end);
            if (end > start) names.add(text.substring(start, end));
        }
        if (!root.equals(SHARE)) return new LocalPath(root, names);
        if (names.size() < 2) {
            throw new InvalidPathException(input, "UNC path is missing "
                    + (names.isEmpty() ? "hostname" : "sharename"));
        }
        return new LocalPath(SHARE + names.get(0) + SLASH + names.get(1) + SLASH, names.subList(2, names.size()));
    }

    private static void checkWindowsName(String input, int start, int end) {
        for (int i = start; i < end; i++) {
            char c = input.charAt(i);
            if (c < ' ' || "<>:\"|?*".indexOf(c) >= 0) {
                throw new InvalidPathException(input, "Illegal char <" + c + ">", i);
            }
            if (c == ' ' && i == end - 1) throw new InvalidPathException(input, "Trailing char < >", i);
        }
    }

    static LocalPath of(Path path) {
        if (Objects.requireNonNull(path) instanceof LocalPath local) return local;
        throw new ProviderMismatchException();
    }

    /** What to give the operating system. */
    static String textOf(Path path) { return of(path).text; }

    private static boolean same(String first, String second) { return PathSyntax.compare(first, second) == 0; }

    // Parts

    public FileSystem getFileSystem() { return FileSystems.getDefault(); }
    public boolean isAbsolute() { return PathSyntax.isAbsolute(root); }
    public Path getRoot() { return root.isEmpty() ? null : new LocalPath(root, List.of()); }
    public int getNameCount() { return text.isEmpty() ? 1 : names.size(); }
    public Path getName(int index) { return subpath(index, index + 1); }
    public Path getFileName() { return getNameCount() == 0 ? null : getName(getNameCount() - 1); }

    public Path getParent() {
        return names.size() > 1 ? new LocalPath(root, names.subList(0, names.size() - 1)) : names.isEmpty() ? null
                : getRoot();
    }

    public Path subpath(int from, int to) {
        if (from < 0 || to <= from || to > getNameCount()) throw new IllegalArgumentException();
        return text.isEmpty() ? this : new LocalPath("", names.subList(from, to));
    }

    /** How many of the other's first names this path has from the given index on. */
    private int matchingNames(int from, LocalPath other) {
        int most = Math.min(names.size() - from, other.names.size());
        int count = 0;
        while (count < most && same(names.get(from + count), other.names.get(count))) count++;
        return count;
    }

    public boolean startsWith(Path other) {
        if (!(Objects.requireNonNull(other) instanceof LocalPath start)) return false;
        if (start.text.isEmpty()) return text.isEmpty();
        return same(root, start.root) && matchingNames(0, start) == start.names.size();
    }

    public boolean endsWith(Path other) {
        if (!(Objects.requireNonNull(other) instanceof LocalPath end)) return false;
        if (end.text.isEmpty() || !end.root.isEmpty()) return equals(end);
        int from = names.size() - end.names.size();
        return from >= 0 && matchingNames(from, end) == end.names.size();
    }

    // New paths from old

    public LocalPath normalize() { return withoutDots(folder -> true); }

    /** A name and the two dots after it cancel out if the test allows that for the path up to the name. */
    private LocalPath withoutDots(Predicate<Path> cancels) {
        List<String> kept = new ArrayList<>();
        for (String name : names) {
            boolean goesUp = name.equals("..");
            if (name.equals(".") || goesUp && kept.isEmpty() && root.endsWith(SLASH)) continue;
            boolean hasName = !kept.isEmpty() && !kept.get(kept.size() - 1).equals("..");
            if (goesUp && hasName && cancels.test(new LocalPath(root, kept))) kept.remove(kept.size() - 1);
            else kept.add(name);
        }
        return new LocalPath(root, kept);
    }

    public Path resolve(Path other) {
        LocalPath child = of(other);
        if (child.isAbsolute()) return child;
        if (child.root.equals(SLASH)) {
            // On Windows it starts at the top of this path's drive or share.
            return root.isEmpty() ? child : new LocalPath(root.endsWith(SLASH) ? root : root + SLASH, child.names);
        }
        if (!child.root.isEmpty() && !same(root, child.root + SLASH)) return child;
        List<String> joined = new ArrayList<>(names);
        joined.addAll(child.names);
        return new LocalPath(root, joined);
    }

    /** Each kind of root has a length of its own, but for shares, which are the longest. */
    private int kindOfRoot() { return Math.min(root.length(), 4); }

    public Path relativize(Path other) {
        LocalPath goal = of(other);
        if (kindOfRoot() != goal.kindOfRoot()) {
            throw new IllegalArgumentException("'other' is different type of Path");
        }
        if (!same(root, goal.root)) throw new IllegalArgumentException("'other' has different root");
        if (text.isEmpty()) return goal;
        LocalPath from = normalize();
        LocalPath to = goal.normalize();
        int shared = from.matchingNames(0, to);
        List<String> steps = new ArrayList<>();
        for (String name : from.names.subList(shared, from.names.size())) {
            if (name.equals("..")) {
                throw new IllegalArgumentException("Unable to compute relative  path from " + this + " to " + goal);
            }
            steps.add("..");
        }
        steps.addAll(to.names.subList(shared, to.names.size()));
        return new LocalPath("", steps);
    }

    public LocalPath toAbsolutePath() { return isAbsolute() ? this : parse(PathSyntax.toAbsolute(text)); }

    public Path toRealPath(LinkOption... options) throws IOException {
        if (Status.follows(options)) return parse(StrictFiles.realPath(text));
        LocalPath plain = toAbsolutePath().withoutDots(folder -> !Files.isSymbolicLink(folder));
        Status.of(plain, false);
        return plain;
    }

    public URI toUri() {
        LocalPath whole = toAbsolutePath();
        String path = whole.root.startsWith(SHARE) ? whole.text.substring(2).replace(SEPARATOR, '/')
                : PathSyntax.toUrlPath(whole.text);
        if (!path.endsWith("/") && Files.isDirectory(whole)) path += "/";
        return URI.create("file://" + Escapes.encode(path, "/:@&=+$,;", false));
    }

    /** The text as it counts for order and equality: on Windows, in capitals. */
    private String folded() {
        if (!IS_WINDOWS) return text;
        char[] chars = text.toCharArray();
        for (int i = 0; i < chars.length; i++) chars[i] = Character.toUpperCase(chars[i]);
        return new String(chars);
    }

    public int compareTo(Path other) { return folded().compareTo(((LocalPath) other).folded()); }
    public boolean equals(Object other) { return other instanceof LocalPath that && compareTo(that) == 0; }
    public String toString() { return text; }

    public int hashCode() {
        if (IS_WINDOWS) return folded().hashCode();
        int hash = 0;
        for (byte b : text.getBytes(StandardCharsets.UTF_8)) hash = 31 * hash + (b & 0xFF);
        return hash;
    }
}
