public class Caller {
    public interface Declaring { int number(); }

    public interface Named extends Declaring {}

    public static int call(Named receiver) { return receiver.number(); }
}
