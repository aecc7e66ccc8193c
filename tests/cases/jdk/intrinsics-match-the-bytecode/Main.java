// Each native replacement gives what the library's bytecode does, on seeded random input, good and bad.
public class Main {
    public static void main(String[] args) throws Exception {
        Trial.scale = Integer.getInteger("scale", 1);
        Numbers.run();
        Texts.run();
        Bulk.run();
        Codes.run();
        Internals.run();
        ImageNames.run();
    }
}
