// File takes paths apart, follows links, and changes what it names; files go on exit when asked.
import java.io.*;
import java.util.Arrays;

public class Main {
    public static void main(String[] args) throws Exception {
        String here = new File("").getCanonicalPath();
        for (String path : new String[] {"", "/", "//a///b/", "a", "./a/../b", "link/../absent/./x/..", "a b/100%/é"}) {
            File file = new File(path);
            System.out.println((file + "|" + file.getName() + "|" + file.getParent() + "|" + file.isAbsolute() + "|"
                    + file.hashCode() + "|"
                    + file.getCanonicalPath() + "|" + new File(file, "/c") + "|"
                            + new File(file.toURI()).equals(file.getAbsoluteFile())).replace(here, "HERE"));
        }
        File note = new File("real/note.txt");
        System.out.println(note.createNewFile() + " " + note.createNewFile() + " " + note.isFile() + " "
                + note.setLastModified(86_400_123) + " " + note.lastModified());
        System.out.println(note.canExecute() + " " + note.setExecutable(true) + " " + note.canExecute() + " "
                + new File("a\0b").exists());
        System.out.println(Arrays.toString(new File("real").listFiles(File::isDirectory))
                + Arrays.toString(new File("real").list((folder, name) -> name.endsWith(".txt"))));
        try (OutputStream out = new FileOutputStream(note)) {
            out.write(new byte[3_000_000]);
        }
        try (FileInputStream in = new FileInputStream(note)) {
            System.out.println(in.skip(10) + " " + in.available() + " " + in.readAllBytes().length + " " + in.read()
                    + " " + in.getFD().valid());
        }
        for (String path : new String[] {"absent/x", "real", "real/note.txt/x", "a\0b"}) {
            try {
                new FileWriter(path).close();
            } catch (FileNotFoundException e) {
                System.out.println(e.getMessage());
            }
        }
        File temporary = File.createTempFile("scratch", null, new File("real/inner"));
        System.out.println(temporary.getName().endsWith(".tmp") + " " + temporary.length());
        temporary.getParentFile().deleteOnExit();
        temporary.deleteOnExit();
    }
}
