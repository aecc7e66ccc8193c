// No shell of Windows expands wildcards, so the launcher does, unless they are in quotes.
public class Main {
    public static void main(String[] args) {
        System.out.println(String.join(", ", args));
    }
}
