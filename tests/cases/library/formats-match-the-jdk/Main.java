// Random format specifiers, on arguments of every type, give the JDK's text or its exception.
import java.util.Random;

public class Main {
    static final Object[] VALUES = {
        null, true, 'x', "text", "é中😀", (byte) -7, (short) 300, 0, 65, -1234567, Long.MIN_VALUE, 0.0, -0.0, 0.5, 9.995,
                0.00001234,
        99999.5, -1234567.891, 1e-320, 1e21, 2.5f, 0.1f, Double.NaN, Double.NEGATIVE_INFINITY, Double.MAX_VALUE,
    };

    static String attempt(String format, Object... values) {
        try {
            return "[" + String.format(format, values) + "]";
        } catch (IllegalArgumentException e) {
            return e.getClass().getSimpleName() + " " + e.getMessage();
        }
    }

    public static void main(String[] args) {
        String malformed = "%;a%;%-;%5;%.f;%1$;%0$s;%2$s %1$s %<s %s;%<s;%3$s;%99999999999d;%.99999999999f;%--5d;%D;%N;%5%;%-%;%5n;%é;%t;%tq";
        for (String format : malformed.split(";")) System.out.println(format + " " + attempt(format, "one", "two"));
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            StringBuilder format = new StringBuilder("%");
            for (char flag : "-#+ 0,(".toCharArray()) {
                if (random.nextInt(9) == 0) format.append(flag);
            }
            if (random.nextInt(3) > 0) format.append(1 + random.nextInt(16));
            if (random.nextInt(3) == 0) format.append('.').append(random.nextInt(9));
            format.append("bBhsScCddoxXeEfffgGaA%".charAt(random.nextInt(22)));
            StringBuilder all = new StringBuilder();
            for (Object value : VALUES) all.append(attempt(format.toString(), value));
            System.out.println(format + " " + (args.length > 0 ? all : all.toString().hashCode()));
        }
        Object noisy = new Object() {
            @Override
            public String toString() {
                System.out.print("<asked>");
                return "answer";
            }
        };
        try {
            System.out.printf("before %s after %d%n", noisy);
        } catch (IllegalArgumentException e) {
            System.out.println(e);
        }
    }
}
