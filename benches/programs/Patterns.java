// Regular expressions: a server's log is validated, searched, rewritten, split and cut into tokens.
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class Patterns {
    private static final String[] PATHS = {"/index.html", "/api/v2/users?id=", "/static/logo.png",
            "/search?q=the the cat"};
    private static final Pattern ENTRY = Pattern.compile(
            "^(?<host>\\d{1,3}(?:\\.\\d{1,3}){3}) \\S+ \\[(.*?)\\] \"(GET|POST) ([^\"]*)\" (\\d{3})$",
                    Pattern.MULTILINE);
    private static final Pattern TOKEN = Pattern.compile("(\\d+)|([a-z]+)|\\S", Pattern.CASE_INSENSITIVE);

    static String log(int lines, int seed) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < lines; i++) {
            text.append("10.").append(seed).append('.').append(i % 251).append(".7 user").append(i * seed % 977)
                    .append("@example.org [2024-03-").append(10 + i % 19).append("] \"").append(i % 5 == 0
                            ? "POST " : "GET ")
                    .append(PATHS[(i + seed) % PATHS.length]).append(i).append("\" ").append(200
                            + i % 3 * 102).append('\n');
        }
        return text.toString();
    }

    static long analyze(String log) {
        long sum = 0;
        Matcher entry = ENTRY.matcher(log);
        while (entry.find()) sum += entry.group("host").length() + entry.end(4) + entry.group(5).hashCode();
        Matcher token = TOKEN.matcher(log);
        while (token.find()) sum += token.start(1) >= 0 ? 1 : token.start(2) >= 0 ? 2 : 3;
        sum += log.replaceAll("(\\d{4})-(\\d\\d)-(\\d\\d)", "$3/$2/$1").replaceAll("\\b(\\w+) \\1\\b", "$1").hashCode();
        for (String line : log.split("\\R")) {
            String[] words = line.split("[ \"]+");
            if (words[1].matches("[\\w.+-]+@([a-z0-9-]+\\.)+[a-z]{2,}")) sum += words.length;
        }
        return sum;
    }

    public static void main(String[] args) {
        final int rounds = 4;
        long checksum = 0;
        for (int round = 1; round <= rounds; round++) checksum = checksum * 31 + analyze(log(1_000, round));
        System.out.println(checksum);
    }
}
