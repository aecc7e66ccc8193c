// invokeinterface throws IncompatibleClassChangeError if its receiver does not implement the interface that it
// names (JVMS 6.5), even one that implements the superinterface which declares the method. That holds in a boot
// class too, and for a call that has seen many classes.
public class Main {
    public static void main(String[] args) {
        Caller.Named[] receivers = {() -> 1, () -> 2, () -> 3, () -> 4};
        int sum = 0;
        for (int i = 0; i < 40_000; i++) sum += Caller.call(receivers[i % 4]);
        System.out.println(sum + ", by a boot class: " + (Caller.class.getClassLoader() == null));

        Odd odd = new Odd();
        Caller.Declaring declaring = odd;
        System.out.println(declaring.number());
        try {
            System.out.println(Caller.call(odd));
        } catch (IncompatibleClassChangeError e) {
            System.out.println(e);
        }
    }
}
