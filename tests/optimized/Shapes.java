// Code that the optimizer must see through: a table built in an initializer, and a call with four receivers.
public class Shapes {
    static final int[] TABLE = new int[256];

    static {
        for (int i = 0; i < 100_000; i++) TABLE[i & 255] += mix(i);
    }

    static int mix(int value) { return value ^ TABLE[value >> 9]; }

    interface Shape { int corners(); }
    record Circle() implements Shape { public int corners() { return 0; } }
    record Triangle() implements Shape { public int corners() { return 3; } }
    record Square() implements Shape { public int corners() { return 4; } }
    record Hexagon() implements Shape { public int corners() { return 6; } }
    record Star() implements Shape { public int corners() { return 10; } }

    static int corners(Shape shape) { return shape.corners(); }

    public static void main(String[] args) {
        Shape[] shapes = {new Circle(), new Triangle(), new Square(), new Hexagon()};
        int sum = 0;
        for (int i = 0; i < 100_000; i++) sum += corners(shapes[i & 3]);
        System.out.println(sum + corners(new Star()));
    }
}
