public class Passive {
    public static void main(String[] args) throws Exception {
        System.out.println(Child.CONSTANT);
        Child[] children = new Child[3];
        Class<?> literal = Child.class;
        System.out.println(Child.count);
        Passive.class.getClassLoader().loadClass("Child");
        Class.forName("Child");
    }
}

class Parent {
    static int count = 7;
}

class Child extends Parent {
    static final String CONSTANT = "javac copied this into Passive";
    static { System.out.println("Child's static block, at last"); }
}
