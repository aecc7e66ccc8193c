public class Context {
    public static void main(String[] args) throws Exception {
        Thread.currentThread().setContextClassLoader(new Shelf());
        System.out.println("by the caller's loader:");
        Class.forName("Cup");
        System.out.println("by the context loader:");
        Class.forName("Cup", true, Thread.currentThread().getContextClassLoader());
    }
}
