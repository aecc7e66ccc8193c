public class TwoLoaders {
    public static void main(String[] args) throws Exception {
        Object theirs = new Shelf().loadClass("Cup").getConstructor().newInstance();
        try {
            Cup mine = (Cup) theirs;
        } catch (ClassCastException e) {
            System.out.println("a Cup is not a Cup");
        }
    }
}
