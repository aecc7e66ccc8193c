// Random calls on a Scanner over random tokens, arriving a few chars at a time, give what the JDK's gives.
import java.io.StringReader;
import java.io.IOException;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Scanner;

public class Main {
    static final String[] TOKENS = (
            "0 -12 +7 007 200 70000 3000000000 99999999999999999999 1,234 1,23 0,123 12,345,678.5 - . 1. .5 1e3"
            + " 1e -2.5E-2 1f NaN -Infinity 0x1.8p1 0x10 ff TRUE false word é中 ٣").split(" ");
    static final String[] GAPS = {" ", "  ", "\t", "\n", "\r\n", "\r", " \n\n", "\u2028"};

    static Object step(Scanner in, int choice) {
        return switch (choice) {
            case 0 -> in.hasNext();
            case 1 -> in.next();
            case 2 -> in.hasNextLine();
            case 3 -> in.nextLine();
            case 4 -> in.hasNextInt();
            case 5 -> in.nextInt();
            case 6 -> in.hasNextDouble();
            case 7 -> (Object) in.nextDouble();
            case 8 -> (Object) in.nextLong();
            case 9 -> (Object) in.nextByte();
            case 10 -> in.nextInt(16);
            case 11 -> in.hasNextShort();
            default -> in.nextBoolean();
        };
    }

    public static void main(String[] args) {
        Random random = new Random(2);
        for (int round = 0; round < 150; round++) {
            StringBuilder text = new StringBuilder(), log = new StringBuilder();
            for (int i = 0; i < 8; i++) {
                text.append(TOKENS[random.nextInt(TOKENS.length)]).append(GAPS[random.nextInt(GAPS.length)]);
            }
            text.setLength(text.length() - random.nextInt(2));
            int most = 1 + random.nextInt(40);
            Scanner in = new Scanner(new StringReader(text.toString()) {
                @Override
                public int read(char[] into, int offset, int length) throws IOException {
                    return super.read(into, offset, Math.min(length, most));
                }
            });
            for (int i = 0; i < 30; i++) {
                int choice = random.nextInt(13);
                try {
                    log.append(' ').append(choice).append(':').append(step(in, choice));
                } catch (NoSuchElementException e) {
                    log.append(e.getClass().getSimpleName()).append('/').append(e.getMessage());
                }
            }
            System.out.println(args.length > 0 ? text.toString().replace("\n", "N").replace("\r", "R") + log
                    : log.toString().hashCode());
        }
        Scanner large = new Scanner(new StringReader("x".repeat(100_000) + " 5"));
        System.out.println(large.next().length() + " " + large.nextInt());
        large.close();
        try {
            large.hasNext();
        } catch (IllegalStateException e) {
            System.out.println(e);
        }
    }
}
