package java.lang;

/** Holds the Class that stands for void. */
public final class Void {
    public static final Class<Void> TYPE = Class.primitive("void");

    private Void() {}
}
