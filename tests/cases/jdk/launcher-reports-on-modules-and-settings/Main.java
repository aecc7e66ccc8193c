// -XshowSettings goes before the program, and the reports on modules take its place.
public class Main {
    public static void main(String[] args) {
        System.out.println("main");
    }
}
