public class Delegation {
    public static void main(String[] args) throws Exception {
        System.out.println("parent first:");
        new Polite().loadClass("Cup");
        System.out.println("child first:");
        new Shelf().loadClass("Cup");
    }
}

class Polite extends ClassLoader {}
