// A write that the system refuses is an IOException with its reason, and a closed stdout does not stop a program.
import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        if (args.length == 0) {
            try (Writer file = new FileWriter("kept.txt")) {
                System.out.println("must not reach the file");
                file.write("kept\n");
            }
            System.exit(3);
        }
        try (Writer out = new FileWriter(args[0])) {
            for (int i = 0; i < 100_000; i++) out.write("a line of text\n");
        } catch (IOException e) {
            System.out.println(e);
        }
        try (PrintWriter out = new PrintWriter(args[0])) {
            out.println("x".repeat(1_000_000));
            System.out.println("checkError " + out.checkError());
        }
    }
}
