package jdk.internal.vm;

/**
 * How this system spells a path: a root, which may be empty, and then names.
 *
 * <pre>
 * Unix       /
 * Windows    C:\     a drive's top folder        C:      the current folder of that drive
 *            \       the current drive's top     \\      a share, whose first names are its host and its own
 * </pre>
 */
public final class PathSyntax {
    public static final boolean IS_WINDOWS = Host.listSeparator() == ';';
    public static final char SEPARATOR = IS_WINDOWS ? '\\' : '/';

    private PathSyntax() {}

    /** The path with the system's separator, and with just one between names. The other methods take such a path. */
    public static String normalize(String path) {
        if (IS_WINDOWS) {
            path = path.replace('/', '\\');
            // A URL has a slash before the drive.
            int start = skipSeparators(path, 0);
            if (hasDriveAt(path, start)) path = path.substring(start);
        }
        int root = rootLength(path);
        String names = path.substring(root > 0 && path.charAt(root - 1) == SEPARATOR ? skipSeparators(path, root) : root);
        String one = IS_WINDOWS ? "\\" : "/", two = IS_WINDOWS ? "\\\\" : "//";
        while (names.contains(two)) names = names.replace(two, one);
        if (names.endsWith(one)) names = names.substring(0, names.length() - 1);
        return root + names.length() == path.length() ? path : path.substring(0, root).concat(names);
    }

    private static int skipSeparators(String path, int index) {
        while (index < path.length() && path.charAt(index) == SEPARATOR) index++;
        return index;
    }

    private static boolean hasDriveAt(String path, int index) {
        if (!IS_WINDOWS || !path.startsWith(":", index + 1)) return false;
        int letter = path.charAt(index) | 0x20;
        return letter >= 'a' && letter <= 'z';
    }

    /** How many characters the root has. */
    public static int rootLength(String path) {
        if (!IS_WINDOWS) return path.startsWith("/") ? 1 : 0;
        if (hasDriveAt(path, 0)) return path.startsWith("\\", 2) ? 3 : 2;
        return Math.min(skipSeparators(path, 0), 2);
    }

    /** Whether it names the same file whatever the current folder and drive are. */
    public static boolean isAbsolute(String path) {
        return IS_WINDOWS ? rootLength(path) == 3 || path.startsWith("\\\\") : path.startsWith("/");
    }

    /** The child within the parent, even if the child has a root. */
    public static String join(String parent, String child) {
        if (child.isEmpty()) return parent;
        if (parent.length() == 2 && hasDriveAt(parent, 0)) return parent.concat(child);
        int root = rootLength(parent);
        boolean endsInSeparator = root > 0 && root == parent.length() && parent.charAt(root - 1) == SEPARATOR;
        String names = child.substring(skipSeparators(child, 0));
        return normalize(endsInSeparator ? parent.concat(names) : parent + SEPARATOR + names);
    }

    /** The path from the current folder. */
    public static String toAbsolute(String path) {
        if (isAbsolute(path)) return path;
        String here = normalize(Host.property("user.dir"));
        if (hasDriveAt(path, 0)) {
            String drive = path.substring(0, 2);
            String there = here.regionMatches(true, 0, drive, 0, 2) ? here : Files.realPath(drive);
            return join(there == null ? drive + SEPARATOR : there, path.substring(2));
        }
        return join(rootLength(path) == 1 && hasDriveAt(here, 0) ? here.substring(0, 3) : here, path);
    }

    /** An absolute path as a file: URL has it, before escapes. */
    public static String toUrlPath(String path) {
        if (!IS_WINDOWS) return path;
        // A share's two slashes follow an empty host.
        return (hasDriveAt(path, 0) ? "/" : "//").concat(path.replace('\\', '/'));
    }

    /** Windows tells no capital from its small letter. */
    public static int compare(String path, String other) {
        return IS_WINDOWS ? path.compareToIgnoreCase(other) : path.compareTo(other);
    }
}
