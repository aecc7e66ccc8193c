// Math.sin, cos and tan are within one ulp, even of a huge angle that is all but a multiple of pi / 2.
public class Main {
    public static void main(String[] args) {
        // The double that is nearest to such a multiple.
        double angle = 6381956970095103.0 * Math.pow(2, 797);
        for (double x : new double[] {angle, 2 * angle}) {
            for (double y : new double[] {Math.sin(x), Math.cos(x), Math.tan(x)}) {
                System.out.println(Long.toHexString(Double.doubleToLongBits(y) >> 3));
            }
        }
    }
}
