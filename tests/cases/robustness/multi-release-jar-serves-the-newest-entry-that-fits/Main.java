// A jar that says Multi-Release: true serves classes and resources from META-INF/versions, up to the running release.
public class Main {
    public static void main(String[] args) throws Exception {
        String url = Main.class.getResource("note.txt").toString();
        String note = new String(Main.class.getResourceAsStream("note.txt").readAllBytes()).trim();
        System.out.println("class " + Release.name() + ", resource " + note + " at " + url.substring(url.indexOf('!')));
    }
}
