// Properties reads the format's continuations, separators and escapes, and stores what it can read back.
import java.io.*;
import java.util.Properties;
import java.util.TreeMap;

public class Main {
    public static void main(String[] args) throws IOException {
        Properties defaults = new Properties();
        defaults.setProperty("inherited", "from the defaults, and longer than forty characters");
        Properties settings = new Properties(defaults);
        settings.load(
                new StringReader(
                "# note \\\n! note\r\n\n  a=1\rb : 2 \nc 3\nd\ne==x\nf\\ g\\:=\\t\\u4e2d\\q\\\\\nh=one, \\\r\n    #two\n=empty\nlast=\\"));
        System.out.println(new TreeMap<>(settings));
        System.out.println(settings + " " + settings.getProperty("absent", "fallback") + " "
                + settings.stringPropertyNames());
        settings.list(System.out);
        settings.setProperty(" #é", " two  words\n");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        settings.store(bytes, "one\r\n#two\n中");
        String[] lines = bytes.toString().split("\n");
        lines[3] = "#date with " + lines[3].split(" ").length + " parts";
        System.out.println(String.join("\n", lines));
        Properties again = new Properties();
        again.load(new ByteArrayInputStream(bytes.toByteArray()));
        System.out.println(again.equals(settings));
        try {
            again.load(new StringReader("x=\\u12"));
        } catch (IllegalArgumentException e) {
            System.out.println(e);
        }
        System.getProperties().put("made.up", "seen");
        System.out.println(System.getProperty("made.up") + " " + System.getProperties().getProperty("file.separator"));
    }
}
