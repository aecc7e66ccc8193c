package java.io;

import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Random;
import jdk.internal.vm.Files;
import jdk.internal.vm.Host;
import jdk.internal.vm.PathSyntax;

/** A path, which need not name anything that exists. */
public class File implements Serializable, Comparable<File> {
    public static final char separatorChar;
    public static final char pathSeparatorChar;
    public static final String separator;
    public static final String pathSeparator;

    static {
        separatorChar = PathSyntax.SEPARATOR;
        pathSeparatorChar = Host.listSeparator();
        separator = String.valueOf(separatorChar);
        pathSeparator = String.valueOf(pathSeparatorChar);
    }

    /** As {@link PathSyntax#normalize} leaves it. */
    private final String path;

    public File(String path) {
        if (path == null) throw new NullPointerException();
        this.path = PathSyntax.normalize(path);
    }

    public File(String parent, String child) {
        if (child == null) throw new NullPointerException();
        String names = PathSyntax.normalize(child);
        path = parent == null ? names : PathSyntax.join(parent.isEmpty() ? separator : PathSyntax.normalize(parent), names);
    }

    public File(File parent, String child) {
        this(parent == null ? null : parent.path, child);
    }

    public File(URI uri) {
        this(pathOf(uri));
    }

    private static String pathOf(URI uri) {
        if (!uri.isAbsolute()) throw new IllegalArgumentException("URI is not absolute");
        if (uri.isOpaque()) throw new IllegalArgumentException("URI is not hierarchical");
        if (!uri.getScheme().equalsIgnoreCase("file")) throw new IllegalArgumentException("URI scheme is not \"file\"");
        if (uri.getRawAuthority() != null) throw new IllegalArgumentException("URI has an authority component");
        if (uri.getRawFragment() != null) throw new IllegalArgumentException("URI has a fragment component");
        if (uri.getRawQuery() != null) throw new IllegalArgumentException("URI has a query component");
        if (uri.getPath().isEmpty()) throw new IllegalArgumentException("URI path component is empty");
        return uri.getPath();
    }

    FileDescriptor open(int mode) throws FileNotFoundException {
        if (path.indexOf(0) >= 0) throw new FileNotFoundException("Invalid file path");
        try {
            return Abandoned.watch(Files.open(path, mode));
        } catch (FileNotFoundException failure) {
            if (failure.getMessage().endsWith("(Too many open files)") && Abandoned.closeAll()) return open(mode);
            throw failure;
        }
    }

    // The path

    public String getPath() {
        return path;
    }

    public String getName() {
        return path.substring(Math.max(path.lastIndexOf(separatorChar) + 1, PathSyntax.rootLength(path)));
    }

    public String getParent() {
        int root = PathSyntax.rootLength(path);
        int end = Math.max(path.lastIndexOf(separatorChar), root);
        return end == 0 || root == path.length() ? null : path.substring(0, end);
    }

    public File getParentFile() {
        String parent = getParent();
        return parent == null ? null : new File(parent);
    }

    public boolean isAbsolute() {
        return PathSyntax.isAbsolute(path);
    }

    public String getAbsolutePath() {
        return PathSyntax.toAbsolute(path);
    }

    public File getAbsoluteFile() {
        return new File(getAbsolutePath());
    }

    /** Follows links as far as the path exists, and takes the dots out of the rest. */
    public String getCanonicalPath() throws IOException {
        if (path.indexOf(0) >= 0) throw new IOException("Invalid file path");
        ArrayList<String> missing = new ArrayList<>();
        String real;
        for (File at = getAbsoluteFile(); (real = Files.realPath(at.path)) == null; at = at.getParentFile()) {
            // Not even the drive is there.
            if (at.getParent() == null) return getAbsolutePath();
            missing.add(at.getName());
        }
        File result = new File(real);
        for (int i = missing.size() - 1; i >= 0; i--) {
            String name = missing.get(i);
            if (name.equals("..")) result = result.getParent() == null ? result : result.getParentFile();
            else if (!name.equals(".")) result = new File(result, name);
        }
        return result.path;
    }

    public File getCanonicalFile() throws IOException {
        return new File(getCanonicalPath());
    }

    public Path toPath() {
        return Path.of(path);
    }

    public URI toURI() {
        File absolute = getAbsoluteFile();
        String urlPath = PathSyntax.toUrlPath(absolute.path);
        try {
            return new URI("file", null, absolute.isDirectory() && !urlPath.endsWith("/") ? urlPath + "/" : urlPath, null);
        } catch (URISyntaxException impossible) {
            throw new InternalError(impossible);
        }
    }

    // What it names

    public boolean exists() {
        return Files.kind(path) != Files.ABSENT;
    }

    public boolean isFile() {
        return Files.kind(path) == Files.REGULAR;
    }

    public boolean isDirectory() {
        return Files.kind(path) == Files.FOLDER;
    }

    public boolean isHidden() {
        return Files.isHidden(path);
    }

    public boolean canRead() {
        return Files.permits(path, Files.READABLE);
    }

    public boolean canWrite() {
        return Files.permits(path, Files.WRITABLE);
    }

    public boolean canExecute() {
        return Files.permits(path, Files.EXECUTABLE);
    }

    public long length() {
        return Files.size(path);
    }

    public long lastModified() {
        return Files.modified(path);
    }

    public String[] list() {
        return Files.list(path);
    }

    public String[] list(FilenameFilter filter) {
        String[] names = list();
        if (names == null || filter == null) return names;
        ArrayList<String> accepted = new ArrayList<>();
        for (String name : names) {
            if (filter.accept(this, name)) accepted.add(name);
        }
        return accepted.toArray(new String[0]);
    }

    public File[] listFiles() {
        return listFiles((FilenameFilter) null);
    }

    public File[] listFiles(FilenameFilter filter) {
        String[] names = list(filter);
        if (names == null) return null;
        File[] files = new File[names.length];
        for (int i = 0; i < files.length; i++) files[i] = new File(this, names[i]);
        return files;
    }

    public File[] listFiles(FileFilter filter) {
        return listFiles((folder, name) -> filter == null || filter.accept(new File(folder, name)));
    }

    public static File[] listRoots() {
        if (!PathSyntax.IS_WINDOWS) return new File[] {new File("/")};
        ArrayList<File> drives = new ArrayList<>();
        for (char letter = 'A'; letter <= 'Z'; letter++) {
            File drive = new File(letter + ":\\");
            if (drive.exists()) drives.add(drive);
        }
        return drives.toArray(new File[0]);
    }

    // Changes

    public boolean createNewFile() throws IOException {
        if (path.indexOf(0) >= 0) throw new IOException("Invalid file path");
        return Files.create(path);
    }

    public static File createTempFile(String prefix, String suffix) throws IOException {
        return createTempFile(prefix, suffix, null);
    }

    public static File createTempFile(String prefix, String suffix, File folder) throws IOException {
        if (prefix.length() < 3) {
            throw new IllegalArgumentException("Prefix string \"" + prefix + "\" too short: length must be at least 3");
        }
        if (folder == null) folder = new File(System.getProperty("java.io.tmpdir"));
        Random random = new Random();
        while (true) {
            String name = new File(prefix).getName() + (random.nextLong() >>> 1) + (suffix == null ? ".tmp" : suffix);
            if (name.contains("/") || name.contains(separator)) throw new IOException("Unable to create temporary file, " + name);
            File file = new File(folder, name);
            if (file.createNewFile()) return file;
        }
    }

    public boolean mkdir() {
        return Files.makeFolder(path);
    }

    public boolean mkdirs() {
        if (exists()) return false;
        if (mkdir()) return true;
        try {
            File whole = getCanonicalFile(), parent = whole.getParentFile();
            return parent != null && (parent.mkdirs() || parent.exists()) && whole.mkdir();
        } catch (IOException invalid) {
            return false;
        }
    }

    public boolean renameTo(File destination) {
        return Files.rename(path, destination.path);
    }

    public boolean delete() {
        return Files.delete(path);
    }

    public void deleteOnExit() {
        DeleteOnExit.add(path);
    }

    public boolean setLastModified(long time) {
        if (time < 0) throw new IllegalArgumentException("Negative time");
        return Files.setModified(path, time);
    }

    public boolean setReadOnly() {
        return setWritable(false, false);
    }

    public boolean setReadable(boolean granted) {
        return setReadable(granted, true);
    }

    public boolean setReadable(boolean granted, boolean ownerOnly) {
        return Files.setRight(path, Files.READABLE, granted, ownerOnly);
    }

    public boolean setWritable(boolean granted) {
        return setWritable(granted, true);
    }

    public boolean setWritable(boolean granted, boolean ownerOnly) {
        return Files.setRight(path, Files.WRITABLE, granted, ownerOnly);
    }

    public boolean setExecutable(boolean granted) {
        return setExecutable(granted, true);
    }

    public boolean setExecutable(boolean granted, boolean ownerOnly) {
        return Files.setRight(path, Files.EXECUTABLE, granted, ownerOnly);
    }

    @Override
    public int compareTo(File other) {
        return PathSyntax.compare(path, other.path);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof File file && compareTo(file) == 0;
    }

    @Override
    public int hashCode() {
        return (PathSyntax.IS_WINDOWS ? path.toLowerCase() : path).hashCode() ^ 1234321;
    }

    @Override
    public String toString() {
        return path;
    }
}
