// Buffered streams and readers keep their place through reads, skips and marks; text survives being cut anywhere.
import java.io.*;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.Callable;

public class Main {
    static final Random RANDOM = new Random(3);

    static String text(int pieces) {
        String[] choices = {"a", "bc", "é", "中", "😀", "\n", "\r", "\r\n"};
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < pieces; i++) text.append(choices[RANDOM.nextInt(choices.length)]);
        return text.toString();
    }

    static InputStream trickle(byte[] bytes, int most) {
        return new ByteArrayInputStream(bytes) {
            @Override
            public int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, most));
            }
        };
    }

    static int readers(String text) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(
                trickle(text.getBytes("UTF-8"), 1 + RANDOM.nextInt(5)), "UTF-8"), 1 + RANDOM.nextInt(9));
        StringBuilder log = new StringBuilder();
        in.mark(1000);
        for (int i = 0; i < 40; i++) {
            switch (RANDOM.nextInt(6)) {
                case 0 -> log.append(in.read());
                case 1 -> log.append(in.skip(RANDOM.nextInt(4)));
                case 2 -> in.mark(1000);
                case 3 -> in.reset();
                default -> log.append(in.readLine()).append('|');
            }
        }
        return log.toString().hashCode();
    }

    static int streams(byte[] bytes) throws IOException {
        InputStream in = new BufferedInputStream(trickle(bytes, 1 + RANDOM.nextInt(5)), 1 + RANDOM.nextInt(9));
        StringBuilder log = new StringBuilder();
        for (int i = 0; i < 60; i++) {
            try {
                switch (RANDOM.nextInt(6)) {
                    case 0 -> in.mark(RANDOM.nextInt(20));
                    case 1 -> in.reset();
                    case 2 -> log.append(in.skip(RANDOM.nextInt(6))).append(in.available());
                    case 3 -> log.append(Arrays.toString(in.readNBytes(RANDOM.nextInt(12))));
                    default -> log.append(in.read());
                }
            } catch (IOException e) {
                log.append(e.getMessage());
            }
        }
        return log.toString().hashCode();
    }

    static int writers(String text, Charset charset) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PrintStream stream = new PrintStream(bytes, false, charset);
        for (char c : text.toCharArray()) stream.print(c);
        try (Writer out = new BufferedWriter(new OutputStreamWriter(bytes, charset), 1 + RANDOM.nextInt(5))) {
            out.write(text);
            out.write(text.toCharArray());
            out.write('\uD83D');
        }
        return bytes.toString(charset).hashCode();
    }

    static void show(Callable<Object> code) {
        try {
            System.out.println(code.call());
        } catch (Exception e) {
            System.out.println(e);
        }
    }

    public static void main(String[] args) throws IOException {
        for (int round = 0; round < 60; round++) {
            String text = text(40);
            Charset charset = Charset.forName(new String[] {"utf8", "latin1", "ascii"}[round % 3]);
            System.out.println(readers(text) + " " + streams(text.getBytes("UTF-8")) + " " + writers(text, charset));
        }
        show(() -> new BufferedReader(
                new InputStreamReader(trickle(new byte[] {'a', -1, -28, -72, 'b', -16, -97}, 1), "UTF-8")).readLine());
        show(() -> new InputStreamReader(System.in, "no-such"));
        show(() -> Charset.forName("no such"));
        show(() -> new DataInputStream(trickle(new byte[] {0, 2, 'a', -61}, 1)).readUTF());
        show(() -> new DataInputStream(trickle(new byte[] {0, 1, -128}, 1)).readUTF());
        PrintStream shouting = new PrintStream(System.out, true) {
            @Override
            public void print(String text) {
                super.print(text.toUpperCase());
            }
        };
        shouting.println("a subclass sees println");
        shouting.println(new StringBuilder("of objects too"));
        PrintWriter closed = new PrintWriter(new StringWriter());
        closed.close();
        closed.println("lost");
        System.out.println(closed.checkError());
    }
}
