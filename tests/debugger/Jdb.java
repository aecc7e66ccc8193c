import java.io.*;
import java.util.*;
import java.util.regex.*;

/** A session of the JDK's `jdb`, which attaches. Each command is typed once the prompt for it has come. */
public class Jdb {
    public static void main(String[] args) throws Exception {
        String agent = "-agentlib:jdwp=transport=dt_socket,server=y,address=127.0.0.1:0";
        Process program = new ProcessBuilder(System.getenv("VM"), agent, "-cp", "out", "Ledger").redirectErrorStream(true).start();
        String port = new BufferedReader(new InputStreamReader(program.getInputStream())).readLine().replaceAll(".*: ", "");
        String tool = System.getProperty("java.home") + "/bin/jdb";
        Process jdb = new ProcessBuilder(tool, "-sourcepath", "programs", "-attach", "127.0.0.1:" + port).redirectErrorStream(true).start();
        try (PrintStream keys = new PrintStream(jdb.getOutputStream(), true)) {
            awaitStart(jdb.getInputStream());
            for (String command : List.of("stop in Ledger.post", "cont", "where", "locals", "next", "print Ledger.calls + 1", "set amount = 40",
                    "stop at Ledger:26", "cont", "up", "print memo.toUpperCase()", "down", "step up", "watch Ledger.calls", "cont",
                    "unwatch Ledger.calls", "cont", "list")) {
                keys.println(command);
                System.out.println("$ " + command);
                answer(jdb.getInputStream()).lines().map(String::strip).filter(line -> !line.isEmpty()).forEach(System.out::println);
            }
        } finally {
            jdb.destroyForcibly();
            program.destroyForcibly();
        }
    }

    /** Two of its threads each print a prompt as it starts, in either order, and both prompts may name main. */
    static void awaitStart(InputStream screen) throws IOException {
        Pattern prompt = Pattern.compile("> |main\\[1\\] ");
        StringBuilder text = new StringBuilder();
        while (prompt.matcher(text).results().count() < 2) read(screen, text);
    }

    static void read(InputStream screen, StringBuilder text) throws IOException {
        int next = screen.read();
        if (next < 0) throw new EOFException(text.toString());
        text.append((char) next);
    }

    /** All up to the prompt of a thread that has stopped. */
    static String answer(InputStream screen) throws IOException {
        Matcher prompt = Pattern.compile("main\\[\\d\\] $").matcher("");
        StringBuilder text = new StringBuilder();
        while (!prompt.reset(text).find()) read(screen, text);
        // The prompt for a running program comes at any moment.
        return text.substring(0, prompt.start()).replaceAll("(?<![=-])> ", "");
    }
}
