// Of -cp and -Djava.class.path the later holds, "-ea:" names no class, and a misnamed file's error names both classes.
public class Main {
    public static void main(String[] args) {
        assert false;
        System.out.println(System.getProperty("java.class.path"));
    }
}
