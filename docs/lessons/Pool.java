public class Pool {
    public static void main(String[] args) {
        String first = "mocha";
        String second = "mo" + "cha";
        String half = "mo";
        String joined = half + "cha";
        String copy = new String(first);
        System.out.println(first == second);
        System.out.println(first == joined);
        System.out.println(first == copy);
        System.out.println(first == joined.intern());
    }
}
