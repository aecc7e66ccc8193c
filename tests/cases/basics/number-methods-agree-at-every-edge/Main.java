// The boxes and Math give the JDK's results and messages at the limits of each type.
import java.util.*;

public class Main {
    static final long[] LONGS = {0, 1, -1, 7, -7, 255, Integer.MAX_VALUE, Integer.MIN_VALUE, 3037000500L, Long.MAX_VALUE, Long.MIN_VALUE};
    static final double[] DOUBLES = {0, -0.0, 1, -1, 0.5, -0.5, 0.49999999999999994, 2.5, -2.5, 1000, 0x1p31, 0x1p52 + 1, Double.MIN_VALUE, Double.MAX_VALUE,
        Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};

    public static void main(String[] args) {
        for (long a : LONGS) {
            int i = (int) a;
            Sweep.add("long bits", () -> List.of(Long.bitCount(a), Long.highestOneBit(a), Long.numberOfTrailingZeros(a), Long.reverse(a), Long.reverseBytes(a), Long.hashCode(a)));
            Sweep.add("int bits", () -> List.of(Integer.bitCount(i), Integer.highestOneBit(i), Integer.numberOfLeadingZeros(i), Integer.numberOfTrailingZeros(i), Integer.reverse(i), Integer.reverseBytes(i)));
            Sweep.add("radix", () -> List.of(Long.toString(a, 7), Long.toString(a, 99), Long.toUnsignedString(a), Integer.toOctalString(i), Integer.toString(i), new StringBuilder(40).append(a).append(i)));
            Sweep.add("whole floats", () -> List.of((float) a, (double) a));
            Sweep.add("negateExact", () -> List.of(Math.negateExact(a), Math.absExact(i)));
            for (long b : LONGS) {
                int j = (int) b;
                Sweep.add("divide", () -> List.of(Math.floorDiv(a, b), Math.floorMod(a, b), Long.divideUnsigned(a, b), Long.remainderUnsigned(a, b), Math.floorMod(i, j), Integer.remainderUnsigned(i, j)));
                Sweep.add("rotate", () -> List.of(Long.rotateLeft(a, j), Integer.rotateRight(i, j), Long.compareUnsigned(a, b), Math.multiplyHigh(a, b)));
                Sweep.add("addExact", () -> List.of(Math.addExact(a, b), Math.addExact(i, j)));
                Sweep.add("subtractExact", () -> List.of(Math.subtractExact(a, b), Math.subtractExact(i, j)));
                Sweep.add("multiplyExact", () -> List.of(Math.multiplyExact(a, b), Math.multiplyExact(i, j)));
            }
        }
        for (String text : new String[] {"", "-", "+", "+0", "-0x10", "#ff", "010", "0x-1", "4294967295", "4294967296", "-2147483649", "18446744073709551615", "\u0661\u0662", "1.2.3", null}) {
            Sweep.add("parseInt", () -> Integer.parseInt(text));
            Sweep.add("parseLong", () -> Long.parseLong(text, 16));
            Sweep.add("parseShort", () -> Short.valueOf(text));
            if (text == null) continue;
            Sweep.add("decode", () -> Integer.decode(text));
            Sweep.add("parseUnsignedLong", () -> Long.parseUnsignedLong(text));
            Sweep.add("parseDouble", () -> Double.parseDouble(text));
        }
        for (double x : DOUBLES) {
            float f = (float) x;
            Sweep.add("rounding", () -> List.of(Math.round(x), Math.round(f), Math.rint(x), Math.floor(x), Math.ceil(x), Math.abs(x), Math.signum(x)));
            Sweep.add("neighbours", () -> List.of(Double.toHexString(Math.ulp(x)), Float.toHexString(Math.ulp(f)), Double.toHexString(Math.nextUp(x)), Float.toHexString(Math.nextDown(f)), Math.getExponent(x), Double.hashCode(x)));
            Sweep.add("functions", () -> List.of(Math.sqrt(x), Math.log10(x), Math.toRadians(x), Math.toDegrees(x), Math.atan(x), StrictMath.log(x)).hashCode());
            for (double y : DOUBLES) {
                Sweep.add("order", () -> List.of(Math.max(x, y), Math.min(x, y), Double.compare(x, y), Float.compare(f, (float) y), Double.toHexString(Math.nextAfter(x, y))));
                Sweep.add("pow", () -> Float.toHexString((float) Math.pow(x, y)));
            }
        }
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) Sweep.add("gaussian", () -> Double.toHexString(random.nextGaussian()));
        for (int i = 0; i < 300; i++) {
            double x = random.nextDouble() * 8 - 4, y = random.nextDouble() * 5;
            Sweep.add("fdlibm", () -> List.of(Math.cosh(x), Math.sinh(x), Math.hypot(x, y), Math.atan2(x, y), Math.asin(x / 4), Math.expm1(x)));
        }
        Sweep.print();
    }
}
