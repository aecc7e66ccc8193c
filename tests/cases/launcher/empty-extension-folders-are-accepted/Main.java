// Start scripts pass java.ext.dirs and java.endorsed.dirs with nothing in them, or with only quotes.
// Folders of endorsed standards are refused.
public class Main {
    public static void main(String[] args) {
        System.out.println("[" + System.getProperty(args[0]) + "]");
    }
}
