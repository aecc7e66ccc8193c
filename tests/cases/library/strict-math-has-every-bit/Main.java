// StrictMath's functions give the JDK's bits, on arguments of every size and near the places where they change method.
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;

public class Main {
    static final Random random = new Random(17);
    static final double[] EDGES = {
        0, 1, 2, 0.5, 0.25, 0.3, 0.78125, 22, 709.78, 710.4758, 745.13, Math.sqrt(2), Math.sqrt(2) - 1,
                1 - Math.sqrt(0.5), Math.log(2) / 2,
        Math.PI / 4, 0x1p19 * Math.PI, 0x1p-27, 0x1p-29, 0x1p53, Double.MIN_NORMAL, Double.MAX_VALUE,
                Double.POSITIVE_INFINITY, Double.NaN,
    };

    static double argument() {
        double near = 1 + Math.scalb(random.nextDouble() - 0.5, -random.nextInt(60));
        double magnitude = switch (random.nextInt(8)) {
            case 0 -> Double.longBitsToDouble(random.nextLong());
            case 1 -> Double.longBitsToDouble(random.nextLong() >>> 10 + random.nextInt(40));
            case 2 -> EDGES[random.nextInt(EDGES.length)] * near;
            case 3 -> (1 + random.nextInt(1 << random.nextInt(30))) * (Math.PI / 2) * near;
            case 4 -> random.nextInt(20);
            default -> Math.scalb(random.nextDouble(), random.nextInt(16) - 5);
        };
        return random.nextBoolean() ? magnitude : -magnitude;
    }

    public static void main(String[] args) {
        Map<String, DoubleBinaryOperator> functions = new LinkedHashMap<>();
        functions.put("sin", (x, y) -> StrictMath.sin(x));
        functions.put("cos", (x, y) -> StrictMath.cos(x));
        functions.put("tan", (x, y) -> StrictMath.tan(x));
        functions.put("asin", (x, y) -> StrictMath.asin(x));
        functions.put("acos", (x, y) -> StrictMath.acos(x));
        functions.put("atan", (x, y) -> StrictMath.atan(x));
        functions.put("exp", (x, y) -> StrictMath.exp(x));
        functions.put("expm1", (x, y) -> StrictMath.expm1(x));
        functions.put("log", (x, y) -> StrictMath.log(x));
        functions.put("log10", (x, y) -> StrictMath.log10(x));
        functions.put("log1p", (x, y) -> StrictMath.log1p(x));
        functions.put("sinh", (x, y) -> StrictMath.sinh(x));
        functions.put("cosh", (x, y) -> StrictMath.cosh(x));
        functions.put("tanh", (x, y) -> StrictMath.tanh(x));
        functions.put("cbrt", (x, y) -> StrictMath.cbrt(x));
        functions.put("sqrt", (x, y) -> StrictMath.sqrt(x));
        functions.put("rint", (x, y) -> StrictMath.rint(x));
        functions.put("pow", StrictMath::pow);
        functions.put("atan2", StrictMath::atan2);
        functions.put("hypot", StrictMath::hypot);
        functions.put("IEEEremainder", StrictMath::IEEEremainder);
        functions.put("copySign", StrictMath::copySign);
        // With an argument, so many times as many results are shown in full.
        int count = 5000 * (args.length > 0 ? Integer.parseInt(args[0]) : 1);
        functions.forEach((name, function) -> {
            long hash = 0;
            for (int i = 0; i < count; i++) {
                double x = argument(), y = argument();
                long bits = Double.doubleToLongBits(function.applyAsDouble(x, y));
                if (args.length > 0) {
                    System.out.println(name + " " + Double.doubleToLongBits(x) + " " + Double.doubleToLongBits(y)
                            + " " + bits);
                }
                hash = 31 * hash + bits;
            }
            System.out.println(name + " " + hash);
        });
    }
}
