// java.io.File knows drives, shares and backslashes, and ignores case.
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;

public class Main {
    static final String HERE = System.getProperty("user.dir");

    static void show(Object... parts) {
        StringBuilder line = new StringBuilder();
        for (Object part : parts) line.append(part).append(" | ");
        System.out.println(line.toString().replace(HERE, "HERE").replace(HERE.replace('\\', '/'), "HERE"));
    }

    public static void main(String[] args) throws IOException {
        show(File.separator, File.pathSeparator, System.getProperty("file.separator"), System.getProperty("path.separator"));
        show(System.getProperty("os.name").startsWith("Windows"), System.getProperty("os.arch"));
        show(System.getProperty("user.home"), System.getProperty("user.name"), System.getProperty("java.io.tmpdir"));
        show(System.getenv("systemroot"), java.util.Arrays.asList(File.listRoots()));

        String[] paths = {"", "a", "a/b\\c", "a\\\\b//", "C:", "C:\\", "c:/a/", "/C:/a b", "\\", "\\a", "\\\\host\\share\\a",
            "//host//share/", "Z:a", "..\\作业"};
        for (String path : paths) {
            File file = new File(path);
            show(file, file.getName(), file.getParent(), file.isAbsolute(), file.getAbsolutePath(), file.hashCode());
            if (!path.isEmpty()) show(new File(file, "x"), new File(file, "\\x\\"), new File(file, ""));
        }
        for (String path : new String[] {"out", "C:\\", "C:\\a b\\作业"}) {
            show(new File(path).toURI(), new File(new File(path).toURI()));
        }
        show(new File("", "x"), new File("A\\b").equals(new File("a/B")), new File("a").compareTo(new File("B")));
        show(new File("OUT\\.\\..\\out\\absent\\..\\x").getCanonicalPath());

        File folder = new File("作业 1\\深"), first = new File(folder, "第一.txt"), second = new File(folder, ".second");
        show(folder.mkdirs(), first.createNewFile(), second.createNewFile(), second.isHidden(), first.renameTo(second));
        try (FileOutputStream out = new FileOutputStream(first, true)) {
            out.write(new byte[] {'\n', 26, '\r'});
        }
        show(first.length(), first.setLastModified(1_000_000_000_123L), first.lastModified(), folder.setLastModified(5000));
        show(first.setReadOnly(), first.canWrite(), first.canExecute(), first.setReadable(false), first.setWritable(true));
        show(second.delete(), folder.list()[0], folder.delete(), first.renameTo(second), second.setReadOnly(), second.delete());
        for (String path : new String[] {"absent", "absent\\x", "out", "NUL"}) {
            try (FileInputStream in = new FileInputStream(path)) {
                show("opened");
            } catch (IOException refusal) {
                show(refusal);
            }
        }
    }
}
