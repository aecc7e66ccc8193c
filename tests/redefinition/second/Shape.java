class Shape {
    static String draw() {
        Figure figure = new Circle();
        Figure.last = figure;
        return figure.name().concat(" of ").concat(String.valueOf(Math.abs(-2)));
    }
}

class Figure {
    static Figure last;

    String name() { return "figure"; }
}

class Circle extends Figure {
    @Override String name() { return "circle"; }
}
