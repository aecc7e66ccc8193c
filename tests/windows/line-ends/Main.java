// A line ends with CRLF, wherever the library ends it. A program's own \n stays as it is.
import java.io.BufferedWriter;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) throws Exception {
        System.out.println(System.lineSeparator().length() + " " + System.getProperty("line.separator").length());
        System.out.printf("own\n%s%n", new Scanner(System.in).nextLine());
        new PrintWriter(System.out, true).println("writer");
        BufferedWriter buffered = new BufferedWriter(new OutputStreamWriter(System.out));
        buffered.newLine();
        buffered.flush();
        throw new IllegalStateException("last", new Error());
    }
}
