public class Order {
    public static void main(String[] args) {
        new Child();
        new Child();
    }
}

class Parent {
    static { System.out.println("Parent's static block"); }
}

class Child extends Parent {
    static int first = peek();
    static int second = 2;
    static { System.out.println("first is " + first); }

    static int peek() { return second; }
}
