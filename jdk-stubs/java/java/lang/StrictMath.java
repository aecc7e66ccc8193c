package java.lang;

/** Functions whose results are those of the fdlibm algorithms, bit for bit. */
public final class StrictMath {
    private StrictMath() {}

    public static native double sqrt(double x);

    public static native double log(double x);
}
