// A class path has semicolons, backslashes, drives, wildcards, spaces and Chinese characters.
import java.io.InputStream;

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(System.getProperty("java.class.path").replace(System.getProperty("user.dir"), "HERE"));
        Class<?> part = Class.forName("Part");
        String here = new java.io.File("").toURI().getPath();
        System.out.println(part.getResource("Part.class").toString().replace(here, "/HERE/"));
        try (InputStream bytes = part.getResource("Part.class").openStream()) {
            System.out.println(bytes.read());
        }
    }
}

class Part {}
