class Shape {
    static String draw() { return "first"; }
}
